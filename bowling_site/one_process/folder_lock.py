"""One process at a time may serve or migrate a data folder. Other commands work beside it."""

from functools import cache

from django.core.management import CommandError
from filelock import FileLock, Timeout

from bowling_site.one_process.backups import database_file


class FolderInUse(CommandError):
    def __init__(self) -> None:
        super().__init__(
            f"Another second-arrow is serving or upgrading {database_file().parent}. Stop that one first."
        )


@cache
def lock_data_folder() -> FileLock:
    """Hold the folder until this process ends, however it ends."""
    lock = FileLock(database_file().with_name("site.lock"))
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise FolderInUse from None
    return lock
