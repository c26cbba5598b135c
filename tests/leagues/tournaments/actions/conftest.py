import pytest

from tests.leagues.tournaments.actions.steps import START


@pytest.fixture(autouse=True)
def _clock(time_machine):
    time_machine.move_to(START)


@pytest.fixture(autouse=True)
def _no_sweep_fails(caplog):
    yield
    assert [record.message for record in caplog.get_records("call") if record.exc_info] == []
