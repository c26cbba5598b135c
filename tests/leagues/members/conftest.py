import pytest

from leagues.actions.timekeeping import keep_time
from tests.leagues import online

league = online.league


@pytest.fixture
def boss(league):
    return league.organizers.get()


@pytest.fixture
def singles(make_league, time_machine):
    """Four bowlers in the first of their six weeks: 1A, 2A, 3A and 4A."""
    time_machine.move_to(online.OPENS, tick=False)
    league = make_league(team_size=1, venue="online", with_accounts=True, games_a_series=1)
    keep_time()
    return league
