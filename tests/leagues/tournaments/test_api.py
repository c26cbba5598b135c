import pytest

from games.players.guests import add_guest
from games.players.models import Player
from games.tables.actions.leaving import resign
from games.tables.models import Table
from leagues.tournaments.hosting import actions
from leagues.tournaments.models import Tournament
from tests.games.tables.conftest import Caller, Page, refusal
from tests.games.tables.lines import bowl_next, gutter
from tests.leagues.tournaments.display.seeding import at_an_alley, qualified, store_match

pytestmark = pytest.mark.django_db


def post(caller, path="", body=""):
    return caller.post(f"/api/v1/tournaments{path}", body, content_type="application/json")


def read(tournament_id):
    return Caller().get(f"/api/v1/tournaments/{tournament_id}").json()


def test_a_program_creates_enters_and_bowls(ann):
    caller = Caller(ann)
    made = post(caller, body={"name": "Friday Open", "games": 1, "lane": "sport"}).json()
    assert (made["stage"], made["finals"], made["by_hand"], made["entries"]) == (
        "qualifying",
        "none",
        False,
        [],
    )
    path = f"/{made['id']}"
    assert refusal(post(caller, f"{path}/bowl")) == (403, "not_entered")
    entered = post(caller, f"{path}/enter").json()
    assert (entered["standings"], [entry["name"] for entry in entered["entries"]]) == ([], ["ann"])
    table = post(caller, f"{path}/bowl", {"hand": "left"}).json()
    assert (table["lane"], table["seats"][0]["hand"]) == ("sport", "left")
    assert table.keys() == caller.read(f"/{table['id']}").json().keys()
    assert post(caller, f"{path}/bowl").json()["id"] == table["id"]
    bowl_next(Table.objects.get(id=table["id"]), gutter)
    resign(table["id"], ann)
    assert refusal(post(caller, f"{path}/bowl")) == (409, "no_games_left")
    assert read(made["id"])["standings"] == [{"name": "ann", "total": 0, "place": 1}]
    assert [each["id"] for each in caller.get("/api/v1/tournaments").json()["yours"]] == [made["id"]]
    assert post(caller, f"{path}/withdraw").json()["standings"] == []


def test_standings_are_best_first_and_a_tie_goes_to_the_last_game():
    tournament = at_an_alley({"Ann": [180, 160], "Bob": [150, 190], "Cyd": [], "Dee": [200, 200]})
    assert read(tournament.id)["standings"] == [
        {"name": "Dee", "total": 400, "place": 1},
        {"name": "Bob", "total": 340, "place": 2},
        {"name": "Ann", "total": 340, "place": 3},
    ]


def test_the_finals_wait_for_both_and_then_decide_the_places(ann):
    tournament = qualified(ann, Player.objects.create_user("bob"))
    assert refusal(post(Caller(ann), f"/{tournament.id}/bowl")) == (409, "waiting_for_opponent")
    assert read(tournament.id)["draw"][0]["turn_up_by"]
    store_match(tournament, 150, 160)
    state = read(tournament.id)
    sides = [(side["name"], side["seed"], side["scores"][0]["pins"]) for side in state["draw"][0]["sides"]]
    assert sides == [("ann", 1, 150), ("bob", 2, 160)]
    assert state["winner"] == "bob"
    assert [(each["name"], each["place"]) for each in state["standings"]] == [("bob", 1), ("ann", 2)]


def test_every_setting_is_kept(ann, time_machine):
    time_machine.move_to("2027-01-05")
    asked = {
        "name": "Open",
        "games": 2,
        "lane": "short",
        "ruleset": "duckpin",
        "by_hand": True,
        "public": True,
        "opens_at": "2027-02-01T00:00:00+00:00",
        "closes_at": "2027-02-03T00:00:00+00:00",
        "clock": 60,
        "handicap_percent": 80,
        "handicap_basis": 150,
        "finals": "bracket",
        "finalists": 6,
        "time_to_turn_up": 3600,
    }
    made = post(Caller(ann), body=asked | {"bots": 3}).json()
    assert {key: made[key] for key in asked} == asked
    assert [bool(entry["bot"]) for entry in made["entries"]] == [True] * 3


BAD_TERMS = [
    ("name", {"name": " "}),
    ("name", {"name": "Two\nlines"}),
    ("name", {"name": "\N{ZERO WIDTH JOINER}"}),
    ("name", {"name": "Open\N{RIGHT-TO-LEFT OVERRIDE}"}),
    ("name", {"name": "x" * 81}),
    ("games", {"games": 0}),
    ("games", {"games": 13}),
    ("lane", {"lane": "classic"}),
    ("lane", {"lane": ""}),
    ("ruleset", {"ruleset": "five-pin"}),
    ("ruleset", {"ruleset": "skittles", "venue": "alley"}),
    ("finalists", {"finals": "bracket", "finalists": 65}),
    ("finalists", {"finals": "stepladder", "finalists": 0}),
    ("handicap_percent", {"handicap_percent": 101}),
    ("handicap_basis", {"handicap_percent": 90, "handicap_basis": 301}),
    ("closes_at", {"closes_at": "2027-01-04T00:00Z"}),
    ("closes_at", {"closes_at": "9999-12-31T23:59-23:00"}),
    ("closes_at", {"opens_at": "2027-01-09T00:00Z", "closes_at": "2027-01-08T00:00Z"}),
    ("closes_at", {"closes_at": "2027-01-08T00:00"}),
    ("opens_at", {"opens_at": "9999-12-31T23:59Z"}),
    ("time_to_turn_up", {"time_to_turn_up": 119}),
    ("clock", {"clock": 301}),
    ("bots", {"bots": 64}),
    ("bots", {"bots": 1, "venue": "alley"}),
]


def test_bad_terms_are_refused_with_their_field(ann, time_machine):
    time_machine.move_to("2027-01-05")
    caller = Caller(ann)
    for field, terms in BAD_TERMS:
        answer = post(caller, body={"name": "Open"} | terms)
        assert (answer.status_code, answer.json().get("field")) == (422, field), terms
    assert not Tournament.objects.exists()


def test_a_player_can_run_only_so_many_tournaments_and_bots(ann, monkeypatch):
    monkeypatch.setattr(actions, "MAX_RUNNING_TOURNAMENTS", 2)
    monkeypatch.setattr(actions, "MAX_RUNNING_BOTS", 3)
    caller = Caller(ann)

    def create(bots):
        return refusal(post(caller, body={"name": "Open", "bots": bots}))

    assert [create(2), create(2), create(1)] == [(200, None), (409, "too_many_bots"), (200, None)]
    assert create(0) == (409, "too_many_tournaments")
    Tournament.objects.update(stage="called_off", finished_at=ann.date_joined)
    assert create(3) == (200, None)


def test_creating_needs_an_account_and_reading_needs_a_real_id():
    assert refusal(post(Caller(), body={"name": "Open"})) == (401, "not_signed_in")
    assert refusal(post(Page(add_guest()), body={"name": "Open"})) == (403, "sign_up_required")
    assert read("nowhere")["code"] == "no_such_tournament"
