"""Upgrades release 1.0's site once, for all the checks in `upgrades/`."""

from datetime import UTC, datetime
from importlib import import_module
from pathlib import Path

import pytest
import time_machine
from django.core.management import call_command

from tests.stored.database import stored_database

PACKAGE = "tests.stored.upgrades"
NAMES = sorted(path.stem for path in Path(__file__).with_name("upgrades").glob("[!_]*.py"))
# The stored site's notices have not lapsed yet.
UPGRADED_AT = datetime(2027, 1, 1, tzinfo=UTC)

pytest.register_assert_rewrite(PACKAGE)


@pytest.fixture(scope="module")
def checks(django_db_setup, django_db_blocker, tmp_path_factory):
    """Each check, paused at its `yield`, with the upgraded site in place of the test database."""
    with (
        django_db_blocker.unblock(),
        time_machine.travel(UPGRADED_AT),
        stored_database(tmp_path_factory.mktemp("upgraded")) as old,
    ):
        begun = {name: import_module(f"{PACKAGE}.{name}").check(old) for name in NAMES}
        for check in begun.values():
            next(check)
        call_command("migrate", verbosity=0)
        yield begun


@pytest.mark.parametrize("name", NAMES)
def test_what_the_upgrade_makes_of(checks, db, name):
    assert list(checks[name]) == [], "a check yields only once"
