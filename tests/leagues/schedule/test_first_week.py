"""A season that moves here at week 15."""

from datetime import date

import pytest
import time_machine
from django.urls import reverse

from games.core.errors import Conflict, Invalid
from leagues.core.figures import figures_of
from leagues.core.weeks import roster_week
from leagues.corrections.actions import APPROVED
from leagues.models import Correction, League, RosterSpot
from leagues.rosters.actions.teams import add_team
from leagues.schedule.actions.editing import move_week
from leagues.schedule.actions.generating import make_schedule
from leagues.setup.actions.leagues import change_settings
from leagues.setup.actions.next_season import start_next_season
from tests.leagues.schedule.steps import SINGLES, agree, bowl_week, enter, meetings, run, week_of

pytestmark = pytest.mark.slow

MOVED = {"planned_weeks": 18, "first_week": 15}


def days(league):
    return {week.number: week.date.day for week in league.weeks.all()}


def test_weeks_keep_their_numbers_and_parts_from_the_whole_season(make_league):
    league = make_league(teams=2, planned_weeks=30, first_week=15, parts=2)
    weeks = list(league.weeks.all())
    assert [(week.number, week.part) for week in weeks] == [(15, 1), *((n, 2) for n in range(16, 32))]
    assert (weeks[0].date, weeks[-1].is_playoff, roster_week(league)) == (date(2027, 1, 5), True, 15)


def test_points_so_far_count_in_the_part_that_holds_the_first_week(make_league):
    league = make_league(teams=2, planned_weeks=6, first_week=3, parts=2, **SINGLES)
    league.teams.filter(number=2).update(points_so_far=4)
    bowl_week(league, 3, 200, 100)
    bowl_week(league, 4, 200, 100)
    figures = figures_of(league)
    assert figures.winners_by_part == {1: [league.teams.get(number=2).id]}
    assert [row.points for row in figures.standings] == [2, 0]


def test_before_any_score_the_sheet_looks_ahead_to_the_first_week(make_league, client):
    league = make_league(**MOVED)
    client.force_login(league.organizers.get())
    page = client.get(league.get_absolute_url()).text
    assert "Next: week 15" in page
    assert "?week=14" not in page
    assert client.get(reverse("league-scores", args=[league.id, 15])).status_code == 200


def test_a_position_round_in_the_first_week_is_paired_by_the_points_so_far(make_league):
    league = make_league(schedule=False, position_rounds=[4, 15], **MOVED)
    for number, points in enumerate([10, 40, 20, 30], 1):
        league.teams.filter(number=number).update(points_so_far=points)
    run(make_schedule, league)
    assert meetings(league, 15) == ["Team 2 v Team 4", "Team 3 v Team 1"]


@time_machine.travel(date(2027, 1, 2))
def test_a_later_first_week_drops_the_weeks_before_it_and_takes_the_first_date(make_league):
    league = make_league(planned_weeks=18, **SINGLES)
    enter(league, 17, "Bowler 1A", 150)
    agree(change_settings, league, handicap_percent=80)
    before = meetings(league, 16)
    agree(change_settings, league, first_week=15)
    assert (days(league), meetings(league, 16)) == ({15: 5, 16: 12, 17: 19, 18: 26}, before)
    assert [each.week.number for each in Correction.objects.all()] == [15, 15]


@time_machine.travel(date(2027, 4, 10))
def test_a_schedule_that_was_dated_from_week_one_keeps_its_dates(make_league):
    league = make_league(teams=2, planned_weeks=16, **SINGLES)
    agree(change_settings, league, first_week=15)
    assert (days(league), League.objects.get().starts_on) == ({15: 13, 16: 20}, date(2027, 4, 13))


def test_a_first_week_past_every_stored_week_starts_the_schedule_afresh(make_league):
    league = make_league(playoff_teams=2)
    run(change_settings, league, **MOVED)
    assert (list(days(league)), len(meetings(league, 15))) == ([15, 16, 17, 18, 19], 2)


def test_an_earlier_first_week_has_the_same_rosters(make_league):
    league = make_league(**MOVED)
    run(add_team, league, "Owls", ["Ann"])
    run(change_settings, league, first_week=14, planned_weeks=17)
    assert days(league) == {14: 5, 15: 12, 16: 19, 17: 26}
    assert (RosterSpot.objects.in_week(14).count(), len(meetings(league, 14))) == (9, 3)


@pytest.mark.parametrize(("scores", "first_week"), [((150,), 16), ((150, 160), 14)])
def test_the_first_week_cannot_change_under_scores(make_league, scores, first_week):
    league = make_league(teams=2, **MOVED, **SINGLES)
    for bowler, score in enumerate(scores, 1):
        enter(league, 15, f"Bowler {bowler}A", score)
    with pytest.raises(Conflict, match="Week 15 has begun") as refusal:
        run(change_settings, league, first_week=first_week, approval=APPROVED)
    assert (refusal.value.field, League.objects.get().first_week) == ("first_week", 15)


def test_a_part_that_ended_before_the_move_stays_over_when_the_season_grows(make_league):
    league = make_league(teams=2, planned_weeks=6, first_week=4, parts=2, **SINGLES)
    bowl_week(league, 4, 200, 100)
    agree(change_settings, league, planned_weeks=10)
    assert {week.part for week in league.weeks.all()} == {2}


def test_moving_the_first_week_moves_the_seasons_start(make_league):
    league = make_league(**MOVED)
    run(move_week, league, 15, date(2027, 1, 6), with_later=True)
    assert League.objects.get().starts_on == week_of(league, 15).date == date(2027, 1, 6)


def test_the_next_season_starts_at_week_one(make_league):
    season = run(start_next_season, make_league(position_rounds=[4], **MOVED), date(2027, 9, 7))
    run(make_schedule, season)
    assert (list(days(season)), week_of(season, 4).kind) == (list(range(1, 19)), "position")


@pytest.mark.parametrize("fields", [{"first_week": 7}, {"first_week": 2, "venue": "online"}])
def test_the_first_week_is_one_of_an_alley_seasons_own(make_league, fields):
    with pytest.raises(Invalid) as refusal:
        make_league(**fields)
    assert refusal.value.field == "first_week"
