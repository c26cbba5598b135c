import pytest

from tests.faults.sabotage import Switches
from tests.support.remote import RemotePlayer
from tests.support.rig import ProductionSite, Services


@pytest.fixture(scope="session")
def switches(tmp_path_factory):
    return Switches(tmp_path_factory.mktemp("switches"))


@pytest.fixture(scope="session")
def shared_site(switches):
    entries = {"application": "tests.faults.web:application", "celery_app": "tests.faults.worker"}
    with (
        Services() as services,
        ProductionSite(services, **entries, FAULT_SWITCHES=str(switches.folder)) as site,
    ):
        site.count_finishes()
        yield site


@pytest.fixture
def site(shared_site):
    shared_site.mend()
    return shared_site


@pytest.fixture(scope="session")
def tokens(shared_site):
    """Each is used once, so that no test meets a player's limits through another's doing."""
    return iter(shared_site.add_players(140))


@pytest.fixture
def ann(site, tokens):
    return RemotePlayer(site.urls[0], next(tokens))


@pytest.fixture
def bob(site, tokens):
    """On the other web process from Ann."""
    return RemotePlayer(site.urls[1], next(tokens))


@pytest.fixture
def table(ann, bob):
    """Ann is up."""
    table = ann.open(seats=2, clock=15)
    bob.join(table).raise_for_status()
    return table
