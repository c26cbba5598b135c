"""Games bowled ahead of their week, and weeks that were closed by mistake."""

from datetime import date

import pytest

from games.core.errors import Conflict
from leagues.core.figures import figures_of
from leagues.models import Game
from leagues.rosters.actions.bowlers import add_bowler, remove_bowler
from leagues.schedule.actions.closing import close_manually, reopen_week
from leagues.schedule.actions.editing import postpone
from leagues.schedule.actions.generating import make_schedule
from tests.leagues.schedule.steps import (
    SINGLES,
    agree,
    bowl_week,
    enter,
    lanes,
    meetings,
    run,
    set_lanes,
    week_of,
)

pytestmark = pytest.mark.slow


@pytest.fixture
def league(make_league, time_machine):
    """Week 1 is closed, and week 2 is on 12 January."""
    time_machine.move_to("2027-01-06")
    league = make_league(**SINGLES)
    bowl_week(league, 1, 100, 120, 200, 190)
    return league


def bowl_a_match(league, number):
    match = week_of(league, number).pairings.first()
    for team in (match.home, match.away):
        enter(league, number, team.name, 150)
    return str(match)


def weeks_with(league, name):
    return [number for number in range(1, 7) if name in str(meetings(league, number))]


@pytest.mark.parametrize("today", ["2027-01-06", "2027-01-12", "2027-01-14"])
def test_one_bowlers_early_game_does_not_move_the_sheet_on(league, client, time_machine, today):
    enter(league, 2, "Bowler 1A", 300)
    time_machine.move_to(today)
    client.force_login(league.organizers.get())
    assert "Next: week 2" in client.get(league.get_absolute_url()).text
    assert figures_of(league).bowlers[league.bowlers.first().id].average == 100


def test_a_whole_match_moves_the_sheet_on_only_from_its_date(league, time_machine):
    bowl_a_match(league, 2)
    assert figures_of(league).through_week == 1
    time_machine.move_to("2027-01-12")
    assert figures_of(league).through_week == 2


def test_a_week_that_everybody_bowls_early_is_shown_when_it_is_next(league):
    for number in (2, 4):
        for bowler in league.bowlers.all():
            enter(league, number, bowler.name, 150)
    assert figures_of(league).through_week == 2


def test_a_newcomer_is_paired_in_a_week_with_a_pre_bowl_and_in_one_closed_by_mistake(league):
    enter(league, 2, "Bowler 1A", 300)
    run(close_manually, league, 3)
    run(reopen_week, league, 3)
    bowled = bowl_a_match(league, 4)
    run(add_bowler, league, "Newcomer")
    agree(make_schedule, league)
    assert weeks_with(league, "Newcomer") == [2, 3, 4, 5, 6]
    assert bowled in meetings(league, 4)
    assert Game.objects.get(series__week__number=2).score == 300


def test_a_leaver_comes_out_of_the_weeks_to_come_but_not_out_of_a_match_that_was_bowled(league):
    set_lanes(league, 2, 11, 13)
    leaver = bowl_a_match(league, 4).partition(" v ")[0]
    others = [match for match in meetings(league, 2) if leaver not in match]
    agree(remove_bowler, league, league.bowlers.get(name=leaver).id)
    assert weeks_with(league, leaver) == [1, 4]
    assert (lanes(league, 2), set(others) < set(meetings(league, 2))) == ([11, 13], True)


def test_a_pre_bowl_does_not_stop_an_organizer_from_pairing_its_week(league):
    enter(league, 2, "Bowler 1A", 300)
    set_lanes(league, 2, 11, 13, as_in_week=1)
    assert meetings(league, 2) == meetings(league, 1)
    bowl_a_match(league, 2)
    set_lanes(league, 2, 15, 17)
    with pytest.raises(Conflict, match="has scores"):
        set_lanes(league, 2, 15, 17, as_in_week=3)


def test_pairing_manually_changes_no_result_that_was_seen_and_drops_no_postponement(league):
    bowl_week(league, 2, 150)
    run(reopen_week, league, 2)
    with pytest.raises(Conflict, match="has scores"):
        set_lanes(league, 2, 1, 3, as_in_week=1)
    run(postpone, league, week_of(league, 3).pairings.first().id, date(2027, 2, 1))
    with pytest.raises(Conflict, match="End the postponement first"):
        set_lanes(league, 3, 1, 3, as_in_week=1)
