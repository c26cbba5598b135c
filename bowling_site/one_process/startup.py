"""Gets Django, and a one-process site's database, ready for `serve` or for a management command."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, get_commands, load_command_class

import bowling_site.celery  # noqa: F401
from bowling_site.one_process.backups import refuse_half_a_backup
from bowling_site.one_process.data_folder import lock_data_folder
from bowling_site.one_process.swapping import refuse_half_a_restore
from bowling_site.one_process.upgrades import applied_migrations, guard_migrations, upgrade


@contextmanager
def exit_without_traceback() -> Iterator[None]:
    """Exit with one sentence for an error that the site's owner can put right."""
    try:
        yield
    except (CommandError, ImproperlyConfigured, OSError) as error:
        sys.exit(f"Second Arrow cannot start. {error}")


@exit_without_traceback()
def set_up_to_serve() -> None:
    django.setup()
    if settings.PRODUCTION:
        sys.exit("serve is for one process. With the production settings, run Daphne and Celery themselves.")
    lock_data_folder()
    refuse_half_a_restore()
    refuse_half_a_backup()
    upgrade()


@exit_without_traceback()
def set_up_for(command: str) -> None:
    """Set Django up. Outside production nobody runs `migrate`, so do that if the command needs the tables."""
    django.setup()
    if settings.PRODUCTION or not (app := get_commands().get(command)):
        return
    refuse_half_a_restore()
    refuse_half_a_backup()
    if command == "migrate":
        guard_migrations()
    elif command in ("dumpdata", "loaddata", "flush"):
        # Django's own, which do not say that they need the tables. None of them should make a new site.
        if applied_migrations():
            upgrade()
    elif load_command_class(app, command).requires_migrations_checks:
        upgrade()
