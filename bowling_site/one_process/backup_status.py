"""What an admin needs to know about the daily backups."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from django.conf import settings

from bowling_site.one_process.checking import contents_if_readable
from bowling_site.one_process.daily_backups import daily_backups, daily_folder, last_try
from bowling_site.one_process.data_folder import database_file


@dataclass(frozen=True, slots=True)
class BackupStatus:
    folder: Path
    # Of the newest daily backup that opens, or None if there is none yet.
    taken_at: datetime | None
    count: int
    # Why the last try failed, or "" if it did not.
    failure: str
    # Whether a backup of another site has more accounts than this site, as after starting empty by accident.
    may_have_started_empty: bool


def backup_status() -> BackupStatus | None:
    """Describe the daily backups, or give None if the site takes none, as in production."""
    if settings.PRODUCTION or not settings.BACKUPS_KEPT:
        return None
    site = contents_if_readable(database_file().parent)
    found = [(each, contents) for each in daily_backups() if (contents := contents_if_readable(each.folder))]
    return BackupStatus(
        folder=daily_folder(),
        taken_at=found[0][0].taken_at if found else None,
        count=len(found),
        failure=last_try.failure,
        may_have_started_empty=any(site and contents.outweighs(site) for _backup, contents in found),
    )
