"""Position rounds and the playoff follow the results that they hang on."""

from datetime import timedelta

import pytest
from django.urls import reverse

from games.core.errors import Conflict
from leagues.corrections.actions import PREVIEW
from leagues.models import Correction, Game, Week
from leagues.online.actions.periodic import open_and_close_weeks
from leagues.online.actions.reopening import reopen_game
from leagues.schedule.actions.closing import close_manually, reopen_week
from leagues.schedule.actions.generating import make_schedule
from leagues.scores.actions import record_scores
from leagues.scores.lineups import ScoreLine
from leagues.setup.actions.leagues import change_settings
from tests.leagues.online.steps import OPENS, bowl_a_ball_and_resign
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

# In week 1, 1A meets 2A and 3A meets 4A.
TOO_EARLY = ["Bowler 3A v Bowler 2A", "Bowler 4A v Bowler 1A"]
FINISHED = ["Bowler 1A v Bowler 3A", "Bowler 4A v Bowler 2A"]


@pytest.fixture
def closed_early(make_league):
    league = make_league(position_rounds=[2, 4, 6], **SINGLES)
    bowl_week(league, 1, None, 180, 200, 190)
    assert meetings(league, 2) == TOO_EARLY
    return league


def finish(league):
    run(reopen_week, league, 1)
    bowl_week(league, 1, 300)


def schedule_page(client, league):
    client.force_login(league.organizers.get())
    return client.get(reverse("league-schedule", args=[league.id])).text


def test_a_position_round_is_drawn_again_when_the_week_before_is_finished(closed_early, client):
    run(reopen_week, closed_early, 1)
    enter(closed_early, 1, "Bowler 1A", 300)
    client.force_login(closed_early.organizers.get())
    url = reverse("league-week-close", args=[closed_early.id, 1])
    assert "Week 2, pairings: Bowler 3A v Bowler 2A" in client.get(url).text
    assert meetings(closed_early, 2) == TOO_EARLY
    client.post(url)
    assert meetings(closed_early, 2) == FINISHED
    assert [each.reason for each in Correction.objects.order_by("id")] == [
        "Week 1 was reopened.",
        "Late",
        "Week 1 was closed.",
    ]


@pytest.mark.parametrize("origin", [Week.SetManually.LANES, Week.SetManually.UNKNOWN])
def test_a_position_round_is_drawn_again_on_the_lanes_that_were_set(closed_early, origin):
    set_lanes(closed_early, 2, 11, 13)
    closed_early.weeks.filter(number=2).update(set_by_hand=origin)
    finish(closed_early)
    assert (meetings(closed_early, 2), lanes(closed_early, 2)) == (FINISHED, [11, 13])


@pytest.mark.parametrize("origin", [Week.SetManually.PAIRINGS, Week.SetManually.UNKNOWN])
def test_a_position_round_that_was_paired_manually_stays_until_the_organizer_agrees(
    closed_early, client, origin
):
    set_lanes(closed_early, 2, 1, 3, as_in_week=1)
    closed_early.weeks.filter(number=2).update(set_by_hand=origin)
    run(reopen_week, closed_early, 1)
    enter(closed_early, 1, "Bowler 1A", 300)
    assert "Week 2 keeps its pairings" in run(close_manually, closed_early, 1).effects[0]
    assert meetings(closed_early, 2) == meetings(closed_early, 1)
    assert "These pairings are fixed" in schedule_page(client, closed_early)
    assert agree(make_schedule, closed_early).losses[0].startswith("Week 2:")
    assert meetings(closed_early, 2) == FINISHED


def test_a_position_round_is_fixed_once_somebody_has_bowled_in_it(closed_early):
    enter(closed_early, 2, "Bowler 4A", 150)
    finish(closed_early)
    agree(make_schedule, closed_early)
    assert meetings(closed_early, 2) == TOO_EARLY


def test_reopening_shows_its_effects_first(closed_early, time_machine):
    time_machine.move_to("2027-01-06")
    assert "Bowler 2A, points in week 1: 2 → 0" in run(reopen_week, closed_early, 1, PREVIEW).effects
    assert (week_of(closed_early, 1).status, Correction.objects.count()) == ("closed", 0)


@pytest.fixture
def final(make_league):
    """1A and 3A have won the semi-finals, against 2A and 4A."""
    league = make_league(planned_weeks=1, playoff_teams=4, **SINGLES)
    bowl_week(league, 1, 200, 100, 190, 110)
    bowl_week(league, 2, 200, 100, 190, 110)
    assert meetings(league, 3) == ["Bowler 1A v Bowler 3A"]
    return league


def test_a_corrected_semi_final_replaces_a_loser_who_has_not_bowled_the_final(final):
    enter(final, 3, "Bowler 1A", 150)
    enter(final, 2, "Bowler 4A", 210)
    assert meetings(final, 3) == ["Bowler 1A v Bowler 4A"]
    assert week_of(final, 3).series.get().games.get().score == 150
    assert (
        "Week 3, pairings: Bowler 1A v Bowler 3A → Bowler 1A v Bowler 4A" in Correction.objects.get().changes
    )


@pytest.mark.parametrize("is_reopened", [False, True])
def test_a_semi_final_cannot_be_lost_by_a_team_with_scores_in_the_final(final, is_reopened):
    enter(final, 3, "Bowler 3A", 150)
    if is_reopened:
        run(reopen_week, final, 2)
    with pytest.raises(Conflict, match=r"Bowler 3A would lose in week 2 .* clear that team's scores"):
        enter(final, 2, "Bowler 4A", 210)
    assert not Game.objects.filter(score=210).exists()

    loser = final.bowlers.get(name="Bowler 3A")
    run(
        record_scores,
        final,
        {3: [ScoreLine(loser.spots.get().team_id, loser.id, {1: None})]},
        reason="Wrong team",
    )
    bowl_week(final, 2, None, None, None, 210)
    assert meetings(final, 3) == ["Bowler 1A v Bowler 4A"]


def test_a_rule_that_would_reverse_a_semi_final_is_refused_too(final):
    final.bowlers.filter(name="Bowler 4A").update(entering_average=50)
    enter(final, 3, "Bowler 3A", 150)
    with pytest.raises(Conflict, match="Bowler 3A would lose in week 2"):
        agree(change_settings, final, handicap_percent=100)


def test_a_loser_who_was_left_in_the_final_is_no_champion_and_can_be_taken_out(final, client):
    bowl_week(final, 3, 100, None, 200)
    Game.objects.filter(series__week__number=2, score=110).update(score=210)
    page = schedule_page(client, final)
    assert ("These pairings are fixed" in page, "Champion" in page) == (True, False)
    run(reopen_week, final, 3)
    loser = final.bowlers.get(name="Bowler 3A")
    run(
        record_scores,
        final,
        {3: [ScoreLine(loser.spots.get().team_id, loser.id, {1: None})]},
        reason="Wrong team",
    )
    assert meetings(final, 3) == ["Bowler 1A v Bowler 4A"]


def test_a_champion_is_named_only_while_the_final_is_closed(final, client):
    def named():
        sheet = client.get(final.get_absolute_url()).text
        return ["Champion: Bowler 3A" in page for page in (schedule_page(client, final), sheet)]

    client.force_login(final.organizers.get())
    enter(final, 3, "Bowler 1A", 150)
    enter(final, 3, "Bowler 3A", 160)
    assert named() == [False, False]
    run(close_manually, final, 3)
    assert named() == [True, True]
    assert "Champion" not in client.get(final.get_absolute_url() + "?week=2").text
    tables = client.get(f"/api/v1/leagues/{final.id}/sheet").json()["tables"]
    assert [table["rows"] for table in tables if table["title"] == "Champion"] == [[["Bowler 3A"]]]
    run(reopen_week, final, 3)
    assert named() == [False, False]


def test_online_a_semi_final_cannot_be_reopened_once_the_final_has_begun(make_league, time_machine):
    time_machine.move_to(OPENS, tick=False)
    league = make_league(planned_weeks=1, playoff_teams=4, venue="online", with_accounts=True, **SINGLES)
    for week, present in (1, ["1A"]), (2, ["1A", "2A"]):
        open_and_close_weeks()
        for name in present:
            bowl_a_ball_and_resign(league, name, week)
        time_machine.shift(timedelta(days=7))
    open_and_close_weeks()
    bowl_a_ball_and_resign(league, "1A", week=3)
    absence = Game.objects.get(series__week__number=2, series__bowler__name="Bowler 4A")
    with pytest.raises(Conflict, match="next round of the playoff has begun"):
        agree(reopen_game, league, absence.id, "Storm")
