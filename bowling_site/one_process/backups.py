"""Copies of a one-process site, each of which can be its data folder."""

import shutil
from pathlib import Path

from django.core.management.base import CommandError
from django.db import DatabaseError, connection


def database_file() -> Path:
    return Path(connection.settings_dict["NAME"])


def backups_folder() -> Path:
    return database_file().with_name("backups")


def back_up(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True)
    except OSError as error:
        raise CommandError(f"Cannot make a new folder at {folder}: {error.strerror}.") from error
    try:
        shutil.copy(database_file().with_name("secret-key"), folder)
        with connection.cursor() as cursor:
            # A plain copy of the file would miss whatever is still in the write-ahead log.
            cursor.execute("VACUUM INTO %s", [str(folder / database_file().name)])
    except (OSError, DatabaseError, KeyboardInterrupt) as error:
        # Half a backup would pass for a whole one.
        shutil.rmtree(folder)
        raise CommandError(f"Cannot back up to {folder}: {str(error) or 'interrupted'}.") from error
