"""Migrates a one-process site's database to this version, after backing it up."""

import sys
import time
from typing import Any

from django.apps import apps
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models.signals import pre_migrate
from django.utils import timezone

from bowling_site.one_process.backups import STAMP, back_up, backups_folder, delete_drafts
from bowling_site.one_process.daily_backups import daily_backups
from bowling_site.one_process.data_folder import FolderInUse, database_file, lock_data_folder


def upgrade() -> None:
    guard_migrations()
    # With nothing to apply, `migrate` would still build every model a second time.
    if known_migrations() - applied_migrations():
        lock_data_folder()
        call_command("migrate", interactive=False, verbosity=0, skip_checks=True)


def guard_migrations() -> None:
    """Refuse a database from a newer version, and make ready to migrate any other."""
    if unknown := applied_migrations() - known_migrations():
        raise CommandError(
            f"{database_file()} is from a newer version: it has the migration {'.'.join(min(unknown))}. "
            f"Install that version again, or restore a backup from {backups_folder()}."
        )
    # Each app is sent this signal, and one will do.
    pre_migrate.connect(before_migrating, sender=apps.get_app_config("players"))


def known_migrations() -> set[tuple[str, str]]:
    on_disk = MigrationLoader(None).disk_migrations
    return {*on_disk, *(squashed for migration in on_disk.values() for squashed in migration.replaces)}


def applied_migrations() -> set[tuple[str, str]]:
    try:
        return set(MigrationRecorder(connection).applied_migrations())
    except DatabaseError as error:
        raise CommandError(
            f"Cannot read {database_file()}: {error}. To go back to a backup, run `second-arrow restore`."
        ) from error


def before_migrating(plan: list[object], **_signal: Any) -> None:
    if not plan:
        return
    lock_data_folder()
    if applied_migrations():
        if is_being_served():
            raise FolderInUse
        delete_drafts(backups_folder())
        folder = backups_folder() / f"{timezone.now():{STAMP}}"
        back_up(folder)
        print(f"Backed up to {folder} before migrating.", file=sys.stderr)
    else:
        print(f"Making a new, empty site in {database_file().parent}, which has none.", file=sys.stderr)
        if daily_backups():
            print(
                "To bring back the site that was here, stop and run `second-arrow restore`.", file=sys.stderr
            )


def is_being_served() -> bool:
    """Whether a server that holds no lock, such as version 1.0 or Daphne by itself, has a heartbeat."""
    from games.realtime.downtime import MAX_SILENCE
    from games.realtime.models import Heartbeat

    if Heartbeat._meta.db_table not in connection.introspection.table_names():
        return False
    stamps = Heartbeat.objects.filter(at__gt=timezone.now() - 2 * MAX_SILENCE).values_list("at")
    if not (before := set(stamps)):
        return False
    time.sleep(MAX_SILENCE.total_seconds())
    return bool(set(stamps.all()) - before)
