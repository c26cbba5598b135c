import pytest

from tests.leagues.tournaments.actions.steps import START


@pytest.fixture(autouse=True)
def _clock(time_machine):
    time_machine.move_to(START)


@pytest.fixture(autouse=True)
def _no_sweep_fails(caplog):
    yield
    assert [record.message for record in caplog.get_records("call") if record.exc_info] == []


@pytest.fixture
def ann(make_player):
    return make_player("ann")


@pytest.fixture
def bob(make_player):
    return make_player("bob")


@pytest.fixture
def cyd(make_player):
    return make_player("cyd")
