"""Choosing whether an online league is bowled by hand or by sliders, and changing one's mind."""

from datetime import timedelta
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from django.urls import reverse

from games.core.errors import Conflict, Invalid
from games.core.rulesets import RULESET_TITLES, WAY_TITLES
from games.disciplines import DISCIPLINES
from games.players.preferences import set_preferences
from games.tables.actions.leaving import resign
from games.tables.actions.moderation import void
from leagues.core.presets import BY_HAND, defaults_for
from leagues.models import Correction, League, Venue
from leagues.online.actions.periodic import open_and_close_weeks
from leagues.setup.actions.leagues import change_settings
from leagues.setup.actions.next_season import start_next_season
from tests.leagues.online import steps
from tests.leagues.online.steps import OPENS, bowl_a_ball_and_resign, kinds, player, start
from tests.leagues.rosters.steps import entry
from tests.leagues.schedule.steps import agree

pytestmark = pytest.mark.slow

league = steps.league
MANUAL = Path(__file__).parents[3] / "docs/help/league-settings.md"


def numbers(league):
    league.refresh_from_db()
    return league.by_hand, league.handicap_basis, league.stated_average, league.vacancy_score


def submit(client, url, **answers):
    """Send a page's form as it is filled in, apart from these answers. None leaves a field out."""
    shown = {field.name: field.value() for field in client.get(url).context["form"]}
    sent = {name: value for name, value in (shown | answers).items() if value is not None}
    return client.post(url, sent | {"do": "save"}, follow=True)


def checked_way(response):
    return BeautifulSoup(response.text, "html.parser").select_one("[name=by_hand][checked]")["value"]


@pytest.mark.parametrize("game", DISCIPLINES)
def test_by_hand_the_basis_clears_the_best_hand_and_a_vacancy_is_under_a_first_time(game):
    hand, sliders = (defaults_for(game, Venue.ONLINE, by_hand=way) for way in (True, False))
    first_time, best = BY_HAND[game]
    assert hand["vacancy_score"] < first_time < best < hand["handicap_basis"] <= sliders["handicap_basis"]
    assert hand["vacancy_score"] < hand["stated_average"] < sliders["stated_average"]
    assert abs(hand["stated_average"] - first_time) <= 5


@pytest.mark.parametrize("by_hand", [True, False])
@pytest.mark.parametrize("game", DISCIPLINES)
def test_the_manual_gives_each_games_defaults(game, by_hand):
    defaults = defaults_for(game, Venue.ONLINE, by_hand=by_hand)
    row = "| {} {} | {handicap_basis} | {stated_average} | {vacancy_score} |"
    assert row.format(RULESET_TITLES[game], WAY_TITLES[by_hand].lower(), **defaults) in MANUAL.read_text()


@pytest.mark.parametrize(
    ("venue", "sent", "created"),
    [
        ("online", "true", (True, 230, 120, 90)),
        ("online", "false", (False, 260, 190, 150)),
        ("online", None, (False, 260, 190, 150)),
        ("alley", "true", (False, 220, None, 120)),
    ],
)
def test_a_new_league_has_the_defaults_of_its_way(client, make_player, venue, sent, created):
    client.force_login(make_player("ann"))
    submit(
        client, reverse("league-new"), name="Owls", venue=venue, ruleset="ten-pin", lane="house", by_hand=sent
    )
    assert numbers(League.objects.get()) == created


@pytest.mark.parametrize(("own", "offered"), [(True, "true"), (False, "false")])
def test_a_new_league_starts_from_the_organizers_way_but_settings_show_the_leagues(
    league, boss, client, own, offered
):
    set_preferences(boss, by_hand=own)
    client.force_login(boss)
    assert checked_way(client.get(reverse("league-new"))) == offered
    assert checked_way(client.get(reverse("league-settings", args=[league.id]))) == "false"


def test_a_league_at_an_alley_cannot_be_by_hand(make_league):
    with pytest.raises(Invalid, match="Only an online league"):
        make_league(by_hand=True)
    with pytest.raises(Invalid, match="Only an online league"):
        agree(change_settings, make_league(teams=2), by_hand=True)


def test_a_new_way_brings_its_defaults_and_keeps_what_was_typed_before_or_with_it(make_league, client):
    league = make_league(teams=2, venue="online", vacancy_score=99)
    url = reverse("league-settings", args=[league.id])
    client.force_login(league.organizers.get())
    page = submit(client, url, by_hand="true", stated_average=140).text
    assert numbers(league) == (True, 230, 140, 99)
    assert "The settings are saved, with new defaults. Handicap basis: 230.<" in page

    submit(client, url, by_hand=None, name="Renamed")
    assert (numbers(league), league.name) == ((True, 230, 140, 99), "Renamed")
    submit(client, url, by_hand="false")
    assert numbers(league) == (False, 260, 140, 99)


def test_a_new_game_and_a_new_way_at_once_bring_the_defaults_of_both(make_league):
    league = make_league(teams=2, venue="online")
    agree(change_settings, league, ruleset="duckpin", by_hand=True)
    assert numbers(league) == numbers(make_league(teams=2, venue="online", ruleset="duckpin", by_hand=True))


def test_a_change_of_way_in_an_open_week_is_listed_in_words(league):
    agree(change_settings, league, by_hand=True)
    assert "Tuesday Mixed, way to bowl: By sliders → By hand" in Correction.objects.get().changes
    assert start(league).by_hand


@pytest.mark.parametrize("begin", [start, bowl_a_ball_and_resign])
def test_the_way_is_fixed_once_a_game_is_started(league, boss, client, begin):
    begin(league)
    client.force_login(boss)
    answer = submit(client, reverse("league-settings", args=[league.id]), by_hand="true")
    assert "Change the way to bowl in the next season." in answer.text
    assert numbers(league) == (False, 260, 190, 150)


def test_a_game_left_before_its_first_ball_and_a_week_of_absentees_fix_nothing(league, time_machine):
    resign(start(league).id, player(league, "1A"))
    time_machine.shift(timedelta(days=7))
    open_and_close_weeks()
    assert kinds(league) == ["absentee", "absentee"]
    agree(change_settings, league, by_hand=True)
    assert start(league, week=2).by_hand


def test_the_way_is_free_again_only_when_every_game_is_void(league):
    first, second = (bowl_a_ball_and_resign(league, name) for name in ("1A", "2A"))
    void(first.id)
    with pytest.raises(Conflict, match="A game has been started"):
        agree(change_settings, league, by_hand=True)
    void(second.id)
    agree(change_settings, league, by_hand=True)
    assert start(league).by_hand


def test_the_next_season_keeps_the_way_and_a_change_there_drops_the_old_ways_averages(make_league):
    old = make_league(teams=1, venue="online", by_hand=True, with_accounts=True, schedule=False)
    old.bowlers.filter(name="Bowler 1A").update(pins_so_far=21 * 205, games_so_far=21)
    old.bowlers.filter(name="Bowler 1B").update(entering_average=100)
    new = start_next_season(old.organizers.get(), old.id, OPENS.date())
    assert (numbers(new), entry(new, "1A").entering_average) == ((True, 230, 120, 90), 205)

    losses = agree(change_settings, new, by_hand=False).losses
    lost = "the entering average, and any other averages and scores brought in"
    # Bowler 1A loses last season's average, and Bowler 1B one that was typed.
    assert losses == [f"Bowler 1A: {lost}", f"Bowler 1B: {lost}"]
    assert list(new.bowlers.values_list("entering_average", flat=True)) == [None, None]
    assert (numbers(old), numbers(new)) == ((True, 230, 120, 90), (False, 260, 190, 150))
