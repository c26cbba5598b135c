"""The backup that a one-process site takes of itself each day, and the deleting of its older ones."""

import logging
import re
import shutil
import time
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.template.defaultfilters import filesizeformat
from django.utils import timezone

from bowling_site.one_process.backups import PARTIAL, STAMP, back_up, delete_drafts
from bowling_site.one_process.checking import Contents, check_whole, contents_if_readable, read_contents
from bowling_site.one_process.data_folder import KEY_FILE, database_file

logger = logging.getLogger(__name__)

# The number gives the order, which the time cannot once the machine's clock has been put back.
NAME = re.compile(r"(?P<number>\d{5,})-(?P<stamp>\d{4}-\d\d-\d\dT\d{6}Z)")
RETRY_AFTER_S = 600
# Left free for the games that are being bowled.
SPARE_BYTES = 100 * 2**20
MIN_KEPT_ON_A_FULL_DISK = 2


@dataclass(frozen=True, slots=True)
class DailyBackup:
    number: int
    taken_at: datetime
    folder: Path

    @property
    def size(self) -> int:
        return (self.folder / database_file().name).stat().st_size


@dataclass(slots=True)
class LastTry:
    """How the last try went. It is kept in memory, since a full disk could not store it."""

    failure: str = ""
    retry_at_s: float = 0


last_try = LastTry()


def daily_folder() -> Path:
    return database_file().with_name("daily-backups")


def daily_backups() -> list[DailyBackup]:
    """List the daily backups, newest first. One that somebody has renamed is theirs, and is left out."""
    found = []
    for folder in daily_folder().glob("*Z"):
        if name := NAME.fullmatch(folder.name):
            try:
                taken_at = datetime.strptime(name["stamp"], STAMP).replace(tzinfo=UTC)
            except ValueError:
                continue
            found.append(DailyBackup(int(name["number"]), taken_at, folder))
    return sorted(found, key=lambda backup: backup.number, reverse=True)


def back_up_if_due() -> None:
    """Take today's backup, unless there is one or the site has no accounts. After a failure, wait a while."""
    if not settings.BACKUPS_KEPT or time.monotonic() < last_try.retry_at_s:
        return
    try:
        backups, now = daily_backups(), timezone.now()
        # By the date, since a site that is on for the same hour each day would never see 24 hours pass.
        is_due = not backups or backups[0].taken_at.date() != now.date()
        # A copy of an empty site would use up the day's backup before there was anything to lose.
        if is_due and read_contents(database_file().parent).accounts:
            take_backup(daily_folder() / f"{backups[0].number + 1 if backups else 1:05}-{now:{STAMP}}")
    except (CommandError, OSError) as error:
        last_try.failure, last_try.retry_at_s = str(error), time.monotonic() + RETRY_AFTER_S
        logger.error("The daily backup failed. %s", error)
    else:
        last_try.failure = ""


def take_backup(folder: Path) -> None:
    daily_folder().mkdir(mode=0o700, exist_ok=True)
    delete_drafts(daily_folder())
    make_room()
    copied = back_up(folder)
    for backup in replaceable_by(copied)[settings.BACKUPS_KEPT :]:
        delete(backup)


def replaceable_by(site: Contents) -> list[DailyBackup]:
    """List the daily backups of this same site, newest first, but for any that somebody has put to use."""
    return [
        backup
        for backup in daily_backups()
        if (contents := contents_if_readable(backup.folder))
        and site.follows(contents)
        and {each.name for each in backup.folder.iterdir()} <= {database_file().name, KEY_FILE, ".DS_Store"}
    ]


def make_room() -> None:
    """See that a copy will not fill the disk. Delete the oldest backups for it only if that is enough."""
    files = (database_file(), Path(f"{database_file()}-wal"))
    needed = sum(file.stat().st_size for file in files if file.exists()) + SPARE_BYTES
    if (lacking := needed - shutil.disk_usage(daily_folder()).free) <= 0:
        return
    older = replaceable_by(read_contents(database_file().parent))
    kept, spare = older[:MIN_KEPT_ON_A_FULL_DISK], older[MIN_KEPT_ON_A_FULL_DISK:]
    if sum(backup.size for backup in spare) < lacking:
        raise CommandError(f"The disk is too full. Free {filesizeformat(lacking)} for {daily_folder()}.")
    # These go before their successor has been checked, so check what it is made from, and what stays.
    for folder in (database_file().parent, *(backup.folder for backup in kept)):
        try:
            check_whole(folder)
        except CommandError as error:
            raise CommandError(f"The disk is too full, and {folder} is not whole: {error}.") from error
    while lacking > 0:
        oldest = spare.pop()
        lacking -= oldest.size
        logger.warning("The disk is nearly full, so the backup %s is deleted early.", oldest.folder.name)
        delete(oldest)


def delete(backup: DailyBackup) -> None:
    # Renamed first, so that a kill cannot leave half a folder under a backup's name.
    shutil.rmtree(backup.folder.rename(f"{backup.folder}{PARTIAL}"))
