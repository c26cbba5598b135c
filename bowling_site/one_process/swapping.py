"""Puts a checked copy of a site in the place of the present one, in steps that survive a kill.

Nothing of the site is touched until the copy is whole and in `restoring/`. From then on the site refuses to
start, and each step is a rename that can be taken up again. The files cannot change in one step, and a
database beside another's write-ahead log would be ruined.
"""

import shutil
import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

from django.core.management import CommandError
from django.utils import timezone

from bowling_site.one_process.backups import PARTIAL, STAMP, finish_copy
from bowling_site.one_process.checking import reading
from bowling_site.one_process.data_folder import KEY_FILE, database_file, flush

REPLACED = "replaced-"


def restoring_folder() -> Path:
    return database_file().with_name("restoring")


def refuse_half_a_restore() -> None:
    if restoring_folder().exists():
        raise CommandError("A restore was cut short. Run `second-arrow restore` to finish it.")


def stage(backup: Path) -> None:
    """Copy a backup into the data folder, and check the copy."""
    draft = restoring_folder().with_suffix(PARTIAL)
    shutil.rmtree(draft, ignore_errors=True)
    try:
        draft.mkdir(mode=0o700)
        (draft / "old").mkdir(mode=0o700)
        # Through SQLite, since a folder that has been served may have a write-ahead log.
        with reading(backup) as source, closing(sqlite3.connect(draft / database_file().name)) as copy:
            try:
                source.backup(copy)
                copy.execute("PRAGMA journal_mode=DELETE")
            except sqlite3.Error as error:
                raise CommandError(f"it cannot be copied ({error})") from error
        finish_copy(draft, backup / KEY_FILE, restoring_folder())
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def swap() -> Path | None:
    """Put the staged copy in place. Return the folder that keeps what it replaced, if this call made one."""
    staged, site = restoring_folder(), database_file().parent
    kept = set_aside(staged / "old") if (staged / "old").exists() else None
    for name in (database_file().name, KEY_FILE):
        if (staged / name).exists():
            (staged / name).replace(site / name)
    flush(site)
    shutil.rmtree(staged)
    flush(site)
    return kept


def set_aside(old: Path) -> Path:
    site, database = database_file().parent, database_file().name
    for name in (f"{database}-wal", f"{database}-shm", f"{database}-journal", database, KEY_FILE):
        # A key that is in both places was made by a command that ran after a kill, and is worth nothing.
        if (site / name).exists() and not (old / name).exists():
            (site / name).rename(old / name)
    flush(old)
    first = f"{REPLACED}{timezone.now():{STAMP}}"
    names = (f"{first}-{number}" if number > 1 else first for number in count(1))
    kept = old.rename(next(site / name for name in names if not (site / name).exists()))
    flush(restoring_folder())
    flush(site)
    return kept
