"""Changing the settings of a season that has begun."""

from datetime import date

import pytest
from bs4 import BeautifulSoup
from django.forms import model_to_dict
from django.urls import reverse

from games.core.errors import Conflict
from leagues.core.figures import figures_of
from leagues.corrections.actions import APPROVED, NeedsConfirmation
from leagues.models import Correction, League, Week
from leagues.schedule.actions.editing import move_week, postpone
from leagues.schedule.actions.generating import make_schedule
from leagues.setup.actions.leagues import change_settings
from tests.leagues.schedule.steps import SINGLES, agree, bowl_week, enter, lanes, run, set_lanes, week_of

pytestmark = pytest.mark.slow


def parts(league):
    return [week.part for week in league.weeks.exclude(kind="playoff")]


def pairings(league):
    return sorted(
        league.weeks.exclude(pairings=None).values_list(
            "number", "pairings__home", "pairings__away", "pairings__first_lane"
        )
    )


def bowled(league, weeks):
    """Bowler 1A wins both points of every week."""
    for number in range(1, weeks + 1):
        bowl_week(league, number, 200, 100)
    return league


def hidden_fields(response):
    form = BeautifulSoup(response.text, "html.parser").select_one("main form")
    return {field["name"]: field["value"] for field in form.select("input[type=hidden]")}


@pytest.fixture
def split(make_league):
    return bowled(make_league(teams=2, parts=2, **SINGLES), 4)


def test_a_season_that_becomes_one_part_counts_every_week(split):
    shown = agree(change_settings, split, parts=1)
    assert "Bowler 1A, points in all: 2 → 8" in shown.effects
    assert shown.changes == Correction.objects.get().changes
    assert shown.changes[0] == "Tuesday Mixed, parts of the season: 2 → 1"
    bowl_week(split, 5, 200, 100)
    assert [row.points for row in figures_of(split).standings] == [10, 0]
    assert split.weeks.count() == 6


def test_a_longer_season_leaves_a_part_that_has_been_won(split):
    agree(change_settings, split, planned_weeks=12)
    assert parts(split) == [1] * 3 + [2] * 9
    agree(change_settings, split, parts=3)
    assert parts(split) == [1] * 4 + [2] * 4 + [3] * 4


def test_a_shorter_season_needs_a_week_for_each_part_that_is_left(make_league):
    league = bowled(make_league(teams=2, planned_weeks=9, parts=3, **SINGLES), 3)
    with pytest.raises(Conflict, match="at least 5"):
        agree(change_settings, league, planned_weeks=4)


def test_nothing_is_saved_until_the_very_effects_have_been_seen(split, client):
    client.force_login(split.organizers.get())
    url = reverse("league-settings", args=[split.id])
    form = {
        name: value
        for name, value in model_to_dict(split, exclude=["organizers"]).items()
        if value is not None
    }
    asked = client.post(url, form | {"parts": 1, "do": "save"})
    assert "Bowler 1A, points in all: 2 → 8" in asked.text
    assert (League.objects.get().parts, parts(split), Correction.objects.count()) == (
        2,
        [1, 1, 1, 2, 2, 2],
        0,
    )

    bowl_week(split, 5, 200, 100)
    asked_again = client.post(url, hidden_fields(asked) | {"reason": "Voted"})
    assert ("points in all: 4 → 10" in asked_again.text, League.objects.get().parts) == (True, 2)

    assert (
        "The settings are saved."
        in client.post(url, hidden_fields(asked_again) | {"reason": "Voted"}, follow=True).text
    )
    assert (parts(split), Correction.objects.get().reason) == ([1] * 6, "Voted")


@pytest.mark.parametrize("origin", [Week.SetManually.LANES, Week.SetManually.UNKNOWN])
@pytest.mark.parametrize(
    "change", [{"playoff_teams": 4}, {"parts": 2}, {"planned_weeks": 8}, {"time_zone": "America/Chicago"}]
)
def test_lanes_set_manually_outlast_a_change_to_the_season(make_league, origin, change):
    league = make_league(playoff_teams=2, **SINGLES)
    for number in range(1, 7):
        set_lanes(league, number, 13, 11)
    league.weeks.filter(number__lte=6).update(set_by_hand=origin)
    bowl_week(league, 1, 100, 120, 200, 190)
    before = pairings(league)[:12]
    assert agree(change_settings, league, **change).losses == []
    assert pairings(league)[:12] == before


@pytest.mark.parametrize("change", [{"planned_weeks": 3}, {"position_rounds": [4]}])
def test_even_before_the_season_a_week_set_manually_is_not_dropped_unasked(make_league, change):
    league = make_league()
    set_lanes(league, 4, 11, 13)
    run(postpone, league, week_of(league, 4).pairings.first().id, date(2027, 3, 1))
    with pytest.raises(NeedsConfirmation) as asked:
        run(change_settings, league, **change)
    pairings, postponement = asked.value.change.losses
    assert pairings == "Week 4: the pairings or lanes that were set manually"
    assert postponement.startswith("Week 4: the postponement of Team")
    assert lanes(league, 4) == [11, 13]


def test_a_new_first_week_asks_before_it_moves_a_date_that_was_set_manually(make_league):
    league = make_league(planned_weeks=3)
    assert agree(change_settings, league, starts_on=date(2027, 1, 6)) is None
    run(move_week, league, 3, date(2027, 1, 27), with_later=True)
    shown = agree(change_settings, league, starts_on=date(2027, 1, 7))
    assert shown.losses == ["Week 3: its date of Jan. 27, 2027"]
    assert [week.date.day for week in league.weeks.all()] == [7, 14, 28]


def test_the_first_week_cannot_change_once_it_is_bowled(split):
    with pytest.raises(Conflict, match="Week 1 has begun") as refusal:
        run(change_settings, split, starts_on=date(2027, 2, 2), approval=APPROVED)
    assert (refusal.value.field, League.objects.get().starts_on) == ("starts_on", date(2027, 1, 5))


@pytest.mark.parametrize(
    "change", [{"planned_weeks": 3}, {"parts": 2}, {"playoff_teams": 0}, {"position_rounds": [2]}]
)
def test_a_seasons_shape_cannot_change_once_its_playoff_has_begun(make_league, change):
    league = bowled(make_league(teams=2, planned_weeks=2, playoff_teams=2, **SINGLES), 2)
    enter(league, 3, "Bowler 1A", 150)
    with pytest.raises(Conflict, match="playoff has begun") as refusal:
        run(change_settings, league, approval=APPROVED, **change)
    assert [refusal.value.field] == list(change)


def test_a_week_with_a_match_bowled_ahead_cannot_become_a_position_round(make_league, time_machine):
    league = make_league(**SINGLES)
    time_machine.move_to(week_of(league, 1).opens_at)
    match = week_of(league, 3).pairings.first()
    for team in (match.home, match.away):
        enter(league, 3, team.name, 150)
    with pytest.raises(Conflict, match="week 3 has been bowled"):
        agree(change_settings, league, position_rounds=[3])


def test_making_the_schedule_again_asks_about_a_week_set_manually_and_keeps_its_lanes(make_league):
    league = make_league()
    assert agree(make_schedule, league) is None
    set_lanes(league, 2, 21, 23, as_in_week=1)
    before = pairings(league)[:4]
    run(make_schedule, league, keep_manual=True)
    assert pairings(league)[:4] == before
    assert agree(make_schedule, league).losses == ["Week 2: the pairings or lanes that were set manually"]
    assert (lanes(league, 2), pairings(league)[:4] == before) == ([21, 23], False)


def test_splitting_a_season_says_that_it_brings_a_playoff(make_league):
    league = make_league(planned_weeks=2, **SINGLES)
    bowl_week(league, 1, 100, 110, 120, 130)
    change = agree(change_settings, league, parts=2, planned_weeks=3)
    assert change.changes[-2:] == ["Week 3 is added.", "Week 4 is added, for the playoff."]
