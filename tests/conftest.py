import gc
import random

import pytest
from django.core.cache import caches
from django.db import connection
from hypothesis import settings

from games.tables.models import Table
from tests.support.catalogue import catalogue
from tests.support.migrated import copy_migrated_database
from tests.support.one_process_site import OneProcessSite

__all__ = ["PASSWORD", "catalogue"]

PASSWORD = "pocket-between-1-and-3"
DATABASE_FIXTURES = {"db", "transactional_db"}

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _seeded_tables(request, monkeypatch):
    """A table's key lays its lanes and its seed steers its bots, so a test always gets the same ones."""
    luck = random.Random(request.node.nodeid)
    for name in "key", "seed":
        monkeypatch.setattr(Table._meta.get_field(name), "get_default", lambda: luck.randbytes(16).hex())


@pytest.fixture(autouse=True)
def _empty_caches():
    """A player may have the id of an earlier test's, whose attempts were counted towards a limit."""
    for cache in caches.all():
        cache.clear()


@pytest.fixture
def caches_in_memory(settings):
    """For tests that move the clock or look inside a cache, which Redis would not allow."""
    in_memory = "django.core.cache.backends.locmem.LocMemCache"
    settings.CACHES = {name: {"BACKEND": in_memory, "LOCATION": name} for name in settings.CACHES}
    for cache in caches.all():
        cache.clear()


@pytest.fixture(scope="session")
def django_db_keepdb(django_db_modify_db_settings):
    """On SQLite, Django is handed a database that is migrated already, and told to keep it."""
    if is_sqlite := connection.vendor == "sqlite":
        copy_migrated_database(connection.settings_dict["TEST"]["NAME"])
    return is_sqlite


@pytest.fixture
def make_player(db, django_user_model):
    return lambda name: django_user_model.objects.create_user(username=name, password=PASSWORD)


@pytest.fixture
def ann(make_player):
    return make_player("ann")


@pytest.fixture
def bob(make_player):
    return make_player("bob")


@pytest.fixture
def cyd(make_player):
    return make_player("cyd")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with OneProcessSite.migrated(tmp_path_factory.mktemp("site")) as running:
        yield running


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    for item in items:
        has_database = item.get_closest_marker("django_db") or DATABASE_FIXTURES & {*item.fixturenames}
        if has_database and not item.get_closest_marker("slow"):
            item.add_marker("database")
    yield
    # A file that starts servers takes long. Left until last, it would keep one core busy and the others idle.
    with_a_server = {item.path for item in items if "site" in item.fixturenames}
    items.sort(key=lambda item: item.path not in with_a_server)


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
