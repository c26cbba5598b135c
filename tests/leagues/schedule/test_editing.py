from datetime import date

import pytest
from django.urls import reverse

from games.core.errors import Conflict, Invalid
from leagues.core.weeks import matches_of
from leagues.models import Correction, Pairing
from leagues.planning.matchups import Matchup
from leagues.rosters.actions.teams import add_team
from leagues.schedule.actions.closing import close_manually
from leagues.schedule.actions.editing import move_week, set_pairings
from leagues.schedule.actions.generating import make_schedule
from tests.leagues.online.steps import confirm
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


def days(league):
    return [week.date.day for week in league.weeks.all()]


def test_a_schedule_needs_two_teams(make_league):
    with pytest.raises(Conflict, match="two teams"):
        make_league(teams=1)


def test_a_week_off_moves_the_later_weeks_and_outlasts_a_new_schedule(make_league, client):
    league = make_league(planned_weeks=3)
    client.force_login(league.organizers.get())
    url = reverse("league-week-change", args=[league.id, 2])
    assert "A week off" in client.post(url, {"day": "2027-01-19", "with_later": "on"}, follow=True).text
    run(make_schedule, league)
    assert days(league) == [5, 19, 26]


@pytest.mark.parametrize(("venue", "day"), [("alley", 5), ("alley", 19), ("online", 11), ("online", 13)])
def test_a_week_cannot_run_into_its_neighbour(make_league, time_machine, venue, day):
    time_machine.move_to("2027-01-01")
    league = make_league(planned_weeks=3, venue=venue)
    with pytest.raises(Invalid, match="run into"):
        run(move_week, league, 2, date(2027, 1, day), with_later=False)
    assert days(league) == [5, 12, 19]


def test_a_team_that_joins_is_offered_the_weeks_that_have_not_begun(make_league, client):
    league = make_league()
    run(close_manually, league, 1)
    before = list(Pairing.objects.filter(week__number=1).values())
    run(add_team, league, "Latecomers")
    client.force_login(league.organizers.get())
    assert "joined or left" in client.get(reverse("league-schedule", args=[league.id])).text
    agree(make_schedule, league)
    assert "joined or left" not in client.get(reverse("league-schedule", args=[league.id])).text
    assert list(Pairing.objects.filter(week__number=1).values()) == before
    assert [number for number in range(1, 7) if "Latecomers" in str(meetings(league, number))] == [
        2,
        3,
        4,
        5,
        6,
    ]


def test_pairings_and_lanes_can_be_edited(make_league, client):
    league = make_league()
    one, two, three, four = league.teams.values_list("id", flat=True)
    client.force_login(league.organizers.get())
    form = {"home0": four, "away0": one, "lane0": 11, "home1": two, "away1": three, "lane1": 13}
    client.post(reverse("league-week-change", args=[league.id, 1]), form)
    assert [(str(each), each.first_lane) for each in week_of(league, 1).pairings.all()] == [
        ("Team 4 v Team 1", 11),
        ("Team 2 v Team 3", 13),
    ]


def test_new_lanes_or_a_week_off_in_mid_season_are_saved_at_once(make_league):
    league = make_league(planned_weeks=3, **SINGLES)
    bowl_week(league, 1, 100, 110, 120, 130)
    set_lanes(league, 2, 11, 13)
    run(
        set_pairings,
        league,
        2,
        [Matchup(home, away, lane + 10) for home, away, lane in matches_of(week_of(league, 2))],
    )
    for day in 19, 13:
        run(move_week, league, 2, date(2027, 1, day), with_later=True)
    assert (lanes(league, 2), days(league)) == ([21, 23], [5, 13, 20])
    assert not Correction.objects.exists()


def test_pairing_two_pre_bowls_against_each_other_shows_the_result_first(make_league, client, time_machine):
    time_machine.move_to("2027-01-06")
    league = make_league(**SINGLES)
    (one, two, _), (three, four, _) = matches_of(week_of(league, 1))
    winner, loser = (league.teams.get(id=team).name for team in (one, three))
    enter(league, 1, winner, 200)
    enter(league, 1, loser, 100)
    client.force_login(league.organizers.get())
    form = {"home0": one, "away0": three, "lane0": 1, "home1": two, "away1": four, "lane1": 3}
    shown = confirm(client, reverse("league-week-change", args=[league.id, 1]), form)
    assert f"{winner}, points in all: 0 → 2" in shown
    assert Correction.objects.get().reason == "Week 1 was paired manually."
    assert f"{winner} v {loser}" in meetings(league, 1)


def test_other_opponents_in_mid_season_are_listed_among_the_corrections(make_league):
    league = make_league(**SINGLES)
    bowl_week(league, 1, 100, 110, 120, 130)
    change = agree(set_pairings, league, 2, matches_of(week_of(league, 1)))
    assert (change.effects, change.losses) == ([], [])
    assert Correction.objects.get().changes[0].startswith("Week 2, pairings: ")


def test_moving_a_week_that_is_being_bowled_shows_the_points_that_leave_the_sheet(
    make_league, client, time_machine
):
    time_machine.move_to("2027-01-06")
    league = make_league(**SINGLES)
    match = week_of(league, 1).pairings.first()
    enter(league, 1, match.home.name, 200)
    enter(league, 1, match.away.name, 100)
    client.force_login(league.organizers.get())
    shown = confirm(client, reverse("league-week-change", args=[league.id, 1]), {"day": "2027-01-08"})
    assert f"{match.home.name}, points in all: 2 → 0" in shown
    assert Correction.objects.get().reason == "Week 1 was moved."


def test_edited_pairings_need_each_team_once_on_lanes_of_its_own(make_league):
    league, stranger = make_league(), make_league().teams.first().id
    one, two, three, four = league.teams.values_list("id", flat=True)
    for second in (three, one, 3), (three, stranger, 3), (three, four, 1), (three, four, 2):
        with pytest.raises(Invalid):
            run(set_pairings, league, 1, [Matchup(one, two, 1), Matchup(*second)])


def test_one_leagues_organizer_changes_nothing_in_another(make_league, client):
    theirs, mine = make_league(), make_league()
    pairing, bowler = week_of(theirs, 1).pairings.first().id, theirs.bowlers.first().id
    by_id = [("league-postpone", pairing), ("league-settle", pairing), ("league-calendar-replace", bowler)]
    by_week = [("league-week-change", 1), ("league-week-close", 1), ("league-week-reopen", 1)]
    client.force_login(mine.organizers.get())
    for name, *args in [("league-schedule-make",), *by_week, *by_id]:
        assert client.post(reverse(name, args=[theirs.id, *args]), {"day": "2027-01-06"}).status_code == 403
    for name, key in by_id:
        assert client.post(reverse(name, args=[mine.id, key]), {"day": "2027-01-06"}).status_code == 404
    assert client.get(reverse("league-schedule", args=[theirs.id])).status_code == 403


@pytest.mark.parametrize(("venue", "is_offered"), [("alley", True), ("online", False)])
def test_only_an_alleys_postponed_match_offers_to_enter_its_scores(make_league, client, venue, is_offered):
    league = make_league(teams=2, venue=venue)
    week = week_of(league, 1)
    week.pairings.update(postponed_until=week.closes_at)
    league.weeks.filter(number=1).update(status="closed")
    client.force_login(league.organizers.get())
    page = client.get(reverse("league-postpone", args=[league.id, week.pairings.get().id])).text
    assert ("Settle the match" in page, "Enter its scores" in page) == (True, is_offered)
