"""Copies of a one-process site, each of which can be its data folder."""

import shutil
from pathlib import Path
from tempfile import mkdtemp

from django.core.management.base import CommandError
from django.db import DatabaseError, connection

from bowling_site.one_process.durable import move_into_place
from bowling_site.one_process.secret_key import KEY_FILE

PARTIAL = ".partial"


def database_file() -> Path:
    return Path(connection.settings_dict["NAME"])


def backups_folder() -> Path:
    return database_file().with_name("backups")


def back_up(folder: Path) -> None:
    """The folder appears only once it is whole. A kill leaves a draft beside it, which no site will open."""
    if folder.exists():
        raise CommandError(f"Cannot make a new folder at {folder}: it is there already.")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        draft = Path(mkdtemp(PARTIAL, f"{folder.name}.", folder.parent))
    except OSError as error:
        raise CommandError(f"Cannot make a new folder at {folder}: {error.strerror}.") from error
    try:
        shutil.copy(database_file().with_name(KEY_FILE), draft)
        with connection.cursor() as cursor:
            # A plain copy of the file would miss whatever is still in the write-ahead log.
            cursor.execute("VACUUM INTO %s", [str(draft / database_file().name)])
        move_into_place(draft, folder)
    except (OSError, DatabaseError, KeyboardInterrupt) as error:
        shutil.rmtree(draft, ignore_errors=True)
        raise CommandError(f"Cannot back up to {folder}: {str(error) or 'interrupted'}.") from error
