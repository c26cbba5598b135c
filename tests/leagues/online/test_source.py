"""The policy of a league's table."""

import pytest
from django.urls import reverse

from games.core.errors import Conflict
from games.tables.loading import LoadedTable
from games.tables.models import Source
from games.tables.sources import policy_of
from leagues.corrections.actions import APPROVED
from leagues.online.actions.reopening import reopen_game
from tests.leagues.online import steps

league = steps.league


def details_of(table):
    loaded = LoadedTable.of(table)
    return policy_of(table).details(loaded, loaded.seats[0])


def test_a_league_table_is_named_and_leads_on_until_the_series_is_bowled(league):
    first = steps.bowl_a_ball_and_resign(league)
    assert first.source == Source.LEAGUE
    assert details_of(first).title == "Tuesday Mixed, week 1: game 1 of 2"
    assert details_of(first).next_game_url == reverse("league-bowl", args=[league.id, 1])

    last = steps.bowl_a_ball_and_resign(league)
    assert (details_of(last).next_game_url, details_of(last).url) == (None, league.get_absolute_url())


def test_a_table_has_no_rematch_for_as_long_as_its_game_is_on_the_sheet(league):
    table = steps.bowl_a_ball_and_resign(league)
    with pytest.raises(Conflict, match="no rematch"):
        policy_of(table).check_rematch(LoadedTable.of(table))

    reopen_game(league.organizers.get(), league.id, table.league_game.id, "Power cut", approval=APPROVED)
    policy_of(table).check_rematch(LoadedTable.of(table))
    assert details_of(table) is None
