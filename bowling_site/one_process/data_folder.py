"""The files in a one-process site's data folder: its database, its lock and its secret key."""

import os
from functools import cache
from pathlib import Path
from tempfile import NamedTemporaryFile

from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError
from django.core.management.utils import get_random_secret_key
from django.db import connection
from filelock import FileLock, Timeout

KEY_FILE = "secret-key"


def database_file() -> Path:
    return Path(connection.settings_dict["NAME"])


class FolderInUse(CommandError):
    def __init__(self) -> None:
        super().__init__(
            f"Another second-arrow is serving or upgrading {database_file().parent}, or restoring it. "
            "Stop that one first."
        )


@cache
def lock_data_folder() -> FileLock:
    """Lock the folder until this process ends. Only serving, migrating and restoring need this."""
    lock = FileLock(database_file().with_name("site.lock"))
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise FolderInUse from None
    return lock


def secret_key_in(folder: Path) -> str:
    """Read the folder's secret key, making it first if the folder is new."""
    path = folder / KEY_FILE
    if not path.exists():
        # Two commands that start together must end with one key.
        with FileLock(folder / f"{KEY_FILE}.lock"):
            if not path.exists():
                with NamedTemporaryFile("w", dir=folder, delete=False) as draft:
                    draft.write(get_random_secret_key())
                move_into_place(Path(draft.name), path)
    if not (key := path.read_text()):
        raise ImproperlyConfigured(
            f"{path} is empty. Copy it from a whole backup, or delete it and everybody will sign in again."
        )
    return key


def move_into_place(draft: Path, path: Path) -> None:
    """Rename a finished draft, once it is on the disk: after a power cut, a new name may hold no data."""
    for each in (*(draft.iterdir() if draft.is_dir() else ()), draft):
        flush(each)
    draft.rename(path)
    flush(path.parent)


def flush(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
