import pytest

from leagues.online.actions.periodic import open_and_close_weeks
from tests.leagues.online import steps

league = steps.league


@pytest.fixture
def singles(make_league, time_machine):
    """Four bowlers in the first of their six weeks: 1A, 2A, 3A and 4A."""
    time_machine.move_to(steps.OPENS, tick=False)
    league = make_league(team_size=1, venue="online", with_accounts=True, games_a_series=1)
    open_and_close_weeks()
    return league
