import gc
import random

import pytest
from django.db import connection
from hypothesis import settings

from games.tables.models import Table
from tests.support.catalogue import catalogue
from tests.support.migrated import copy_migrated_database
from tests.support.one_process_site import OneProcessSite

__all__ = ["PASSWORD", "catalogue"]

PASSWORD = "pocket-between-1-and-3"
# These play whole games and seasons through code that quicker tests cover too. bin/test runs them in the
# background, without coverage and on SQLite only. So none of them may wait for anything with a deadline.
# A slow test that must run on PostgreSQL too, such as an upgrade, is marked `slow` in its own file instead.
SLOW = (
    "tests/benchmarks/",
    "tests/bowling_site/middleware/repeated_forms/test_every_form.py",
    "tests/games/bots/",
    "tests/games/ratings/test_farming.py",
    "tests/games/solitaire/test_hidden_cards.py",
    "tests/games/tables/test_log.py",
    "tests/games/tables/test_log_format_2.py",
    "tests/games/tables/test_random_departures.py",
    "tests/leagues/awards/test_awards.py",
    "tests/leagues/core/test_draws.py",
    "tests/leagues/importing/test_substitutions.py",
    "tests/leagues/money/test_random_books.py",
    "tests/leagues/money/test_survival.py",
    "tests/leagues/online/test_by_hand.py",
    "tests/leagues/random_seasons/",
    "tests/leagues/rosters/test_entering_averages.py",
    "tests/leagues/rosters/test_rejoining.py",
    "tests/leagues/rulings/test_other_changes.py",
    "tests/leagues/rulings/test_roll_offs.py",
    "tests/leagues/schedule/posted/test_pasting.py",
    "tests/leagues/schedule/test_editing.py",
    "tests/leagues/schedule/test_first_week.py",
    "tests/leagues/schedule/test_pre_bowls.py",
    "tests/leagues/schedule/test_settings.py",
    "tests/leagues/scores/test_substitutes.py",
    "tests/leagues/setup/test_ways.py",
    "tests/leagues/sheet/test_wording.py",
    "tests/physics/test_laws.py",
    "tests/physics/test_same_bits.py",
    "tests/physics/test_small_ball_laws.py",
    "tests/stored/test_logs.py",
)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _seeded_tables(request, monkeypatch):
    """A table's key lays its lanes and its seed steers its bots, so a test always gets the same ones."""
    luck = random.Random(request.node.nodeid)
    for name in "key", "seed":
        monkeypatch.setattr(Table._meta.get_field(name), "get_default", lambda: luck.randbytes(16).hex())


@pytest.fixture(scope="session")
def django_db_keepdb(django_db_modify_db_settings):
    """On SQLite, Django is handed a database that is migrated already, and told to keep it."""
    if is_sqlite := connection.vendor == "sqlite":
        copy_migrated_database(connection.settings_dict["TEST"]["NAME"])
    return is_sqlite


@pytest.fixture
def make_player(db, django_user_model):
    return lambda name: django_user_model.objects.create_user(username=name, password=PASSWORD)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with OneProcessSite.migrated(tmp_path_factory.mktemp("site")) as running:
        yield running


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        is_slow = item.nodeid.startswith(SLOW)
        has_database = item.get_closest_marker("django_db") or {"db", "transactional_db"} & {
            *item.fixturenames
        }
        if has_database and not is_slow:
            item.add_marker("database")
        if is_slow:
            item.add_marker("slow")


def pytest_collection_finish():
    """Spare the garbage collector from going through every module and test again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """A test that does not run proves nothing, so a skip is a failure."""
    report = yield
    if report.skipped:
        report.outcome = "failed"
    return report
