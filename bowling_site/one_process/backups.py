"""Backups of a one-process site. Each is a folder that can serve as its data folder."""

import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from tempfile import mkdtemp

from django.core.management.base import CommandError
from django.db import DatabaseError, connection

from bowling_site.one_process.checking import Contents, Damaged, check_whole
from bowling_site.one_process.data_folder import KEY_FILE, database_file, move_into_place

PARTIAL = ".partial"
STAMP = "%Y-%m-%dT%H%M%SZ"


def backups_folder() -> Path:
    return database_file().with_name("backups")


def back_up(folder: Path) -> Contents:
    """Copy the site to a new folder, which appears only when whole. A kill leaves a draft that won't open."""
    if folder.exists():
        raise CommandError(f"Cannot make a new folder at {folder}: it is there already.")
    try:
        folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        draft = Path(mkdtemp(PARTIAL, f"{folder.name}.", folder.parent))
    except OSError as error:
        raise CommandError(f"Cannot make a new folder at {folder}: {error.strerror}.") from error
    try:
        with connection.cursor() as cursor:
            # A plain copy of the file would miss whatever is still in the write-ahead log.
            cursor.execute("VACUUM INTO %s", [str(draft / database_file().name)])
        return finish_copy(draft, database_file().with_name(KEY_FILE), folder)
    except (OSError, DatabaseError, Damaged, KeyboardInterrupt) as error:
        shutil.rmtree(draft, ignore_errors=True)
        raise CommandError(f"Cannot back up to {folder}: {str(error) or 'interrupted'}.") from error


def finish_copy(draft: Path, key: Path, folder: Path) -> Contents:
    """Add the key to a draft that has its database, make both private, check them, and name the folder."""
    # Last, since a key with no database is what a new site has.
    shutil.copyfile(key, draft / KEY_FILE)
    for name in (database_file().name, KEY_FILE):
        # A memory stick may have no permissions to set.
        with suppress(PermissionError):
            (draft / name).chmod(0o600)
    contents = check_whole(draft)
    move_into_place(draft, folder)
    return contents


def delete_drafts(parent: Path) -> None:
    for draft in parent.glob(f"*{PARTIAL}"):
        # One that cannot be deleted must not stop every later backup.
        shutil.rmtree(draft, ignore_errors=True)


def refuse_half_a_backup() -> None:
    """Refuse a database of no pages, which is what SQLite makes of a copy that was cut short.

    Call this before Django connects, since that writes a first page, as it does for a new site.
    """
    if not database_file().exists():
        return
    # Whatever else is wrong with the file is reported when Django reads it.
    with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(database_file())) as database:
        if database.execute("PRAGMA page_count").fetchone() == (0,):
            raise CommandError(
                f"The database in {database_file().parent} is empty, as in a backup that was cut short. "
                "Run `second-arrow restore`, or move this folder away to start a new site."
            )
