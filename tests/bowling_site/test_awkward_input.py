"""What a database cannot hold, in each place where a caller can put it. PostgreSQL and SQLite differ here."""

import json
from urllib.parse import quote

import pytest
from django.test import Client

from benchmarks.datasets.league import bowled_league
from games.rules import read_card
from games.solitaire.actions import deal
from games.tables.actions.seating import open_table
from games.tables.options import TableOptions
from leagues.schedule.actions.closing import reopen_week
from tests.games.scorebook.starting import start_game

pytestmark = [pytest.mark.slow, pytest.mark.database]

HUGE = [2**15, 2**31, 2**63, -(2**63) - 1, 10**400]
DELIVERY = {"stance": 21.0, "target": 10.0, "speed": 8.0, "hook": 72.0}


@pytest.fixture
def caller(ann):
    client = Client(raise_request_exception=False)
    client.force_login(ann)
    return client


@pytest.fixture
def league(ann):
    league = bowled_league(ann, teams=2, weeks=1)
    reopen_week(ann, league.id, 1)
    return league


def spoilt(good):
    """Copies of a body, each with one awkward value."""
    match good:
        case dict():
            return [good | {key: bad} for key, value in good.items() for bad in spoilt(value)]
        case list():
            return [[bad] for bad in spoilt(good[0])]
        case str():
            return ["a\0b", "\ud800", "x" * 5000]
        case _:
            return [*HUGE, float("nan")]


def test_no_value_in_a_body_is_a_server_error(ann, caller, league, make_player):
    table, game = open_table(ann, TableOptions(seats=1)).id, deal(ann, "sackson").id
    waiting, card = open_table(ann, TableOptions()).id, start_game(ann, [("Ann", read_card("X"))]).id
    team, options = league.teams.first(), {"ruleset": "ten-pin", "lane": "classic", "clock": 60}
    line = {"team": team.id, "bowler": league.bowlers.first().id, "position": 1, "games": [100]}
    bodies = [
        ("/tables", options | {"seats": 2, "bots": [1]}),
        (f"/tables/{table}/rolls", {"request_id": "a", "number": 1, "delivery": DELIVERY}),
        (f"/tables/{table}/cheers", {"cheer": "thanks"}),
        (f"/tables/{waiting}/bots", {"level": 1}),
        ("/challenges", options | {"name": make_player("bob").username}),
        ("/practice", {"kit": "ten-pin", "lane": "classic", "pins": [1], "delivery": DELIVERY}),
        ("/tournaments", options | {"lane": "house", "name": "Open", "games": 1, "bots": 0}),
        ("/tournaments", {"name": "Open", "finals": "bracket", "finalists": 2, "time_to_turn_up": 600}),
        ("/tournaments", {"name": "Open", "venue": "alley", "handicap_percent": 90, "handicap_basis": 200}),
        ("/solitaire", {"rules": "sackson"}),
        (f"/solitaire/{game}/plays", {"request_id": "a", "version": 0, "pile": 1, "pins": [1]}),
        (
            f"/scorebook/{card}/changes",
            {"request_id": "a", "seat": 0, "frame": 2, "seen": ["X"], "entries": ["X"]},
        ),
        (f"/leagues/{league.id}/weeks/1/scores", {"lines": [line], "reason": "Misread"}),
        (f"/leagues/{league.id}/weeks/1/scores", {"lines": [line | {"games": ["a"]}], "reason": "Misread"}),
    ]
    failed = [
        (path, json.dumps(bad)[:200])
        for path, good in bodies
        for bad in spoilt(good)
        if caller.post(f"/api/v1{path}", json.dumps(bad), "application/json").status_code >= 500
    ]
    assert failed == []


@pytest.mark.parametrize(
    ("method", "path", "fields"),
    [
        ("get", "/players/a%00b", {}),
        ("get", "/leagues/", {"q": "a\0b"}),
        ("post", "/solitaire/", {"rules": "\0"}),
    ],
)
def test_a_nul_is_refused_in_a_path_a_query_and_a_form(caller, method, path, fields):
    answer = getattr(caller, method)(path, fields)
    assert answer.status_code == 422
    assert "null character" in answer.text


@pytest.mark.parametrize("ticked", ["abc", 2**63])
def test_an_admins_action_refuses_an_id_that_no_row_could_have(admin_client, ticked):
    chosen = {"action": "suspend", "index": 0, "_selected_action": ticked}
    assert admin_client.post("/admin/players/player/", chosen).status_code == 422


def test_a_form_is_refused_where_json_is_wanted(ann, league):
    browser, token = Client(enforce_csrf_checks=True), "t" * 32
    browser.force_login(ann)
    browser.cookies["csrftoken"] = token
    for path in "/api/v1/tables", f"/leagues/{league.id}/weeks/1/scores/save":
        assert browser.post(path, {"csrfmiddlewaretoken": token}).status_code == 422


def test_no_value_in_an_address_is_a_server_error(caller, league):
    addresses = [
        *["/players/{}", "/players/ann?ruleset={}", "/api/v1/players/{}", "/api/v1/players/ann?ruleset={}"],
        *[
            "/leagues/?q={}",
            "/solitaire/?page={}",
            "/scorebook/?page={}",
            "/unsubscribe/{}",
            "/accounts/login/?next={}",
        ],
        *["/accounts/confirm-email/{}/", "/accounts/password/reset/key/1-{}/"],
        *[
            f"/leagues/{league.id}/{rest}"
            for rest in ("?week={}", "weeks/{}/scores", "people/{}", "rosters/{}")
        ],
        f"/leagues/{league.id}/matches/{{}}/postpone",
        *[f"/api/v1/leagues/{league.id}/{rest}" for rest in ("sheet?week={}", "weeks/{}/scores")],
    ]
    failed = [
        (address, value[:20])
        for address in addresses
        for value in ["a\0b", "²", str(2**63), "9" * 5000]
        if caller.get(address.format(quote(value))).status_code >= 500
    ]
    assert failed == []
