"""Getting Django and a one-process site's database ready."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, get_commands, load_command_class

import bowling_site.celery  # noqa: F401
from bowling_site.one_process.folder_lock import lock_data_folder
from bowling_site.one_process.upgrades import guard_migrations, upgrade


@contextmanager
def plain_refusals() -> Iterator[None]:
    """What the site's owner can put right gets a sentence, and no traceback."""
    try:
        yield
    except (CommandError, ImproperlyConfigured, OSError) as error:
        sys.exit(f"Second Arrow cannot start. {error}")


@plain_refusals()
def set_up_to_serve() -> None:
    django.setup()
    if settings.PRODUCTION:
        sys.exit("serve is for one process. With the production settings, run Daphne and Celery themselves.")
    lock_data_folder()
    upgrade()


@plain_refusals()
def set_up_for(command: str) -> None:
    """Outside production nobody runs `migrate`, so a command that needs the tables brings them up to date."""
    django.setup()
    if settings.PRODUCTION or not (app := get_commands().get(command)):
        return
    # These are Django's own, and would quietly pass over what a newer version has added.
    if command in ("migrate", "dumpdata", "loaddata", "flush"):
        guard_migrations()
    elif load_command_class(app, command).requires_migrations_checks:
        upgrade()
