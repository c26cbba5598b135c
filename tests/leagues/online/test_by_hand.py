"""Bowling in a league by hand, and being told which way a league bowls."""

import pytest
from django.urls import reverse
from icalendar import Calendar

from games.players.preferences import set_preferences
from games.tables.actions.auditing import verify_table
from games.tables.models import Table
from leagues.models import Game, League
from leagues.rosters.actions.bowlers import add_bowler
from leagues.tasks import send_reminders
from tests.games.tables.conftest import Caller
from tests.games.tables.lines import now_at
from tests.leagues.online import steps
from tests.leagues.online.steps import kinds, player, start, throw_next
from tests.leagues.rosters.steps import entry, told

pytestmark = pytest.mark.slow

league = steps.league_by_hand
LINE = {"stance": 15, "target": 15, "speed": 7.0, "hook": 0}
PURE = {"lean_deg": 0, "pace": 0, "bend_deg": 0}


@pytest.mark.parametrize("by_hand", [True, False])
@pytest.mark.parametrize("hand", ["left", "right"])
def test_a_game_is_bowled_the_leagues_way_with_the_bowlers_own_hand(league, client, by_hand, hand):
    League.objects.update(by_hand=by_hand)
    ann = player(league, "1A")
    set_preferences(ann, hand=hand, by_hand=not by_hand)
    client.force_login(ann)
    client.post(reverse("league-bowl", args=[league.id, 1]))
    assert Table.objects.values_list("by_hand", "seats__hand").get() == (by_hand, hand)


def test_a_game_by_hand_goes_on_the_sheet_and_verifies(league):
    table = start(league)
    while now_at(table).up:
        throw_next(table)
    game = Game.objects.get()
    assert (game.kind, game.score) == ("bowled", now_at(table).seats[0].total)
    assert str(game.score) in verify_table(table.id)


def test_a_token_can_neither_start_nor_bowl_nor_resign_a_game(league, client):
    ann = player(league, "1A")
    program = Caller(ann)
    client.post(reverse("league-bowl", args=[league.id, 1]), headers=program.headers)
    assert kinds(league) == []

    table = start(league)
    throw_next(table)
    ball = {"request_id": "r", "number": 2, "delivery": LINE, "release": PURE}
    refusals = program.send(f"/{table.id}/rolls", ball), program.send(f"/{table.id}/resign")
    assert [(each.status_code, each.json()["code"]) for each in refusals] == [(403, "token_by_hand")] * 2
    assert kinds(league) == ["in_play"]

    client.force_login(ann)
    assert client.post(f"/api/v1/tables/{table.id}/rolls", ball, "application/json").status_code == 200
    client.post(f"/api/v1/tables/{table.id}/resign", "", "application/json")
    assert kinds(league) == ["abandoned"]


@pytest.mark.parametrize(
    ("by_hand", "way", "other"), [(True, "by hand", "by sliders"), (False, "by sliders", "by hand")]
)
def test_the_pages_and_the_calendar_say_the_way(league, boss, client, by_hand, way, other):
    League.objects.update(by_hand=by_hand, is_public=True, takes_requests=True)
    newcomer = add_bowler(boss, league.id, "Newcomer")
    for url in (
        reverse("leagues"),
        reverse("league-join", args=[league.id, league.join_key]),
        reverse("league-claim", args=[newcomer.claim_key]),
        reverse("league-public", args=[league.id, league.public_key]),
    ):
        page = client.get(url).text
        assert (f"Online, {way}" in page, f"Online, {other}" in page) == (True, False), url

    feed = client.get(reverse("league-calendar", args=[newcomer.calendar_key])).content
    assert {event["location"] for event in Calendar.from_ical(feed).walk("VEVENT")} == {f"Online, {way}"}

    client.force_login(player(league, "1A"))
    for url in "/", league.get_absolute_url():
        assert f"This league is bowled {way}." in client.get(url).text
    assert client.get(f"/api/v1/leagues/{league.id}").json()["by_hand"] is by_hand
    assert client.get("/api/v1/leagues").json()["leagues"][0]["by_hand"] is by_hand


def test_a_league_at_an_alley_has_no_way(make_league, client):
    league = make_league(teams=2, with_accounts=True)
    client.force_login(league.organizers.get())
    for url in (
        league.get_absolute_url(),
        reverse("league-settings", args=[league.id]),
        reverse("league-join", args=[league.id, league.join_key]),
        reverse("league-calendar", args=[entry(league, "1A").calendar_key]),
    ):
        answer = client.get(url)
        assert (answer.status_code, "sliders" in answer.text) == (200, False), url
    assert client.get(f"/api/v1/leagues/{league.id}").json()["by_hand"] is False


def test_a_reminder_and_a_games_page_say_by_hand(league, client):
    client.force_login(player(league, "1A"))
    assert "Tuesday Mixed (by hand), week 1: game 1 of 2" in client.get(start(league).get_absolute_url()).text
    send_reminders()
    assert told(player(league, "1A")) == [
        "Tuesday Mixed (by hand): week 1 is open until Tue 12 Jan, 00:00 UTC."
    ]
