"""The `restore` command, which lists a one-process site's backups and puts one in its place."""

import heapq
import sys
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError
from django.db import DatabaseError, connection

import bowling_site.celery  # noqa: F401
from bowling_site.one_process import swapping
from bowling_site.one_process.backups import PARTIAL, backups_folder
from bowling_site.one_process.checking import Contents, check_whole, contents_if_readable, summary
from bowling_site.one_process.daily_backups import daily_backups, daily_folder
from bowling_site.one_process.data_folder import FolderInUse, database_file, lock_data_folder
from bowling_site.one_process.upgrades import is_being_served, known_migrations


@dataclass(frozen=True, slots=True)
class Backup:
    folder: Path
    taken_at: datetime
    contents: Contents | None

    def __str__(self) -> str:
        name = self.folder.relative_to(database_file().parent)
        return f"{name!s:40}  {self.taken_at:%Y-%m-%d %H:%M} UTC  {summary(self.folder)}"


def restore(name: str | None, *, only_list: bool) -> None:
    try:
        django.setup()
        if settings.PRODUCTION:
            raise CommandError("Restore PostgreSQL with pg_restore: see docs/deploy.md.")
        if only_list:
            print(listing())
        else:
            restore_site(name)
    except (CommandError, ImproperlyConfigured, OSError) as error:
        sys.exit(f"Cannot restore. {error}")


def restore_site(name: str | None) -> None:
    lock_data_folder()
    if swapping.restoring_folder().exists():
        report("Finished the restore that was cut short.", swapping.swap())
        if name is None:
            return
    refuse_unlocked_server()
    folder = latest().folder if name is None else folder_named(name)
    try:
        if unknown := check_whole(folder).migrations - known_migrations():
            raise CommandError(f"it is from a newer version, with the migration {'.'.join(min(unknown))}")
        swapping.stage(folder)
    except (CommandError, OSError) as error:
        raise CommandError(f"Nothing has changed. {folder} will not do: {error}.\n{listing()}") from error
    report(f"Restored {folder}.", swapping.swap())


def report(done: str, kept: Path | None) -> None:
    print(done)
    print(f"The site now holds {summary(database_file().parent)}.")
    if kept:
        print(f"What it replaced ({summary(kept)}) is in {kept}.")
        print(f"To put that back, run `second-arrow restore {kept.name}`.")
    print("You can start the site now. To see the other backups, run `second-arrow restore --list`.")


def refuse_unlocked_server() -> None:
    # Django would write to a database that is missing or empty, and nobody can be serving one of those.
    if contents_if_readable(database_file().parent):
        try:
            with suppress(DatabaseError):
                if is_being_served():
                    raise FolderInUse
        finally:
            connection.close()


def latest() -> Backup:
    """Choose the newest backup, but never an empty one, nor a restarted site's over one as full."""
    found = backups()
    in_use = [each for each in found if not each.contents or each.contents.accounts]
    if not found:
        raise CommandError(listing())
    if not in_use:
        raise CommandError(f"No backup has any accounts. To restore one all the same, name it.\n{listing()}")
    newest = in_use[0]
    if newest.contents and any(each.contents and each.contents.rivals(newest.contents) for each in in_use):
        raise CommandError(f"These backups are of different sites. Name the one that you want.\n{listing()}")
    return newest


def folder_named(name: str) -> Path:
    site = database_file().parent
    for parent in (Path(), site, daily_folder(), backups_folder()):
        if name and (folder := (parent / Path(name).expanduser()).absolute()).is_dir():
            if folder.samefile(site):
                raise CommandError(f"{folder} is the site itself. Name a backup.\n{listing()}")
            return folder
    raise CommandError(f"There is no folder called {name!r}.\n{listing()}")


def backups() -> list[Backup]:
    """List the backups in the data folder, newest first. The daily ones keep the order of their numbers."""
    daily = [
        Backup(each.folder, each.taken_at, contents_if_readable(each.folder)) for each in daily_backups()
    ]
    others = dated_by_file(backups_folder(), "*")
    return list(heapq.merge(daily, others, key=lambda backup: backup.taken_at, reverse=True))


def dated_by_file(parent: Path, pattern: str) -> list[Backup]:
    found = [
        Backup(
            file.parent, datetime.fromtimestamp(file.stat().st_mtime, UTC), contents_if_readable(file.parent)
        )
        for file in parent.glob(f"{pattern}/{database_file().name}")
        if file.parent.suffix != PARTIAL
    ]
    return sorted(found, key=lambda backup: backup.taken_at, reverse=True)


def listing() -> str:
    site = database_file().parent
    if found := [*backups(), *dated_by_file(site, f"{swapping.REPLACED}*")]:
        return "\n  ".join([f"The backups in {site}:", *map(str, found)])
    return f"There are no backups in {site}. If you have one elsewhere, name its folder."
