"""Bringing a one-process site's database up to this version, with a way back."""

import sys
from typing import Any

from django.apps import apps
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models.signals import pre_migrate
from django.utils import timezone

from bowling_site.one_process.backups import back_up, backups_folder, database_file


def upgrade() -> None:
    guard_migrations()
    # With nothing to apply, `migrate` would still build every model a second time.
    if known_migrations() - applied_migrations():
        call_command("migrate", interactive=False, verbosity=0, skip_checks=True)


def guard_migrations() -> None:
    """Refuse a database from a newer version, and have any other backed up before it is migrated."""
    if unknown := applied_migrations() - known_migrations():
        raise CommandError(
            f"{database_file()} is from a newer version: it has the migration {'.'.join(min(unknown))}. "
            f"Install that version again, or set SECOND_ARROW_DATA to a copy of one in {backups_folder()}."
        )
    pre_migrate.connect(back_up_before, sender=apps.get_app_config("players"))


def known_migrations() -> set[tuple[str, str]]:
    on_disk = MigrationLoader(None).disk_migrations
    return {*on_disk, *(squashed for migration in on_disk.values() for squashed in migration.replaces)}


def applied_migrations() -> set[tuple[str, str]]:
    try:
        return set(MigrationRecorder(connection).applied_migrations())
    except DatabaseError as error:
        raise CommandError(f"Cannot read {database_file()}: {error}.") from error


def back_up_before(plan: list[object], **_signal: Any) -> None:
    if plan and applied_migrations():
        folder = backups_folder() / f"{timezone.now():%Y-%m-%dT%H%M%SZ}"
        back_up(folder)
        print(f"Backed up to {folder} before migrating.", file=sys.stderr)
