"""Getting Django and a one-process site's database ready."""

import sys

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command, get_commands, load_command_class

import bowling_site.celery  # noqa: F401


def set_up_django() -> None:
    try:
        django.setup()
    except (ImproperlyConfigured, OSError) as error:
        sys.exit(f"Second Arrow cannot start. {error}")


def migrate() -> None:
    call_command("migrate", interactive=False, verbosity=0, skip_checks=True)


def migrate_for(command: str) -> None:
    """Outside production nobody runs `migrate`, so a command that needs the tables brings them up to date."""
    app = get_commands().get(command)
    if app and not settings.PRODUCTION and load_command_class(app, command).requires_migrations_checks:
        migrate()
