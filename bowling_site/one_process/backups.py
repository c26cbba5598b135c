"""Backups of a one-process site. Each is a folder that can serve as its data folder."""

import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from tempfile import mkdtemp

from django.core.management.base import CommandError
from django.db import DatabaseError, connection

from bowling_site.one_process.data_folder import KEY_FILE, database_file, move_into_place

PARTIAL = ".partial"


def backups_folder() -> Path:
    return database_file().with_name("backups")


def back_up(folder: Path) -> None:
    """Copy the site to a new folder, which appears only when whole. A kill leaves a draft that won't open."""
    if folder.exists():
        raise CommandError(f"Cannot make a new folder at {folder}: it is there already.")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        draft = Path(mkdtemp(PARTIAL, f"{folder.name}.", folder.parent))
    except OSError as error:
        raise CommandError(f"Cannot make a new folder at {folder}: {error.strerror}.") from error
    try:
        with connection.cursor() as cursor:
            # A plain copy of the file would miss whatever is still in the write-ahead log.
            cursor.execute("VACUUM INTO %s", [str(draft / database_file().name)])
        # Last, since a key with no database is what a new site has.
        shutil.copy(database_file().with_name(KEY_FILE), draft)
        move_into_place(draft, folder)
    except (OSError, DatabaseError, KeyboardInterrupt) as error:
        shutil.rmtree(draft, ignore_errors=True)
        raise CommandError(f"Cannot back up to {folder}: {str(error) or 'interrupted'}.") from error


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
                "Restore a whole backup, or move this folder away to start a new site."
            )
