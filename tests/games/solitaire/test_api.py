import pytest

from games.solitaire.log import verify
from games.solitaire.models import SolitaireGame
from games.solitaire.rules import END_BALL, RULES, start
from games.solitaire.solver import best_of
from tests.games.solitaire.rules.racks import played_by
from tests.games.solitaire.seats import API, KNOWN_SEED, OPENING, refusal


@pytest.fixture
def game(ann):
    return ann.deal_from(KNOWN_SEED)


def test_a_play_takes_its_pins_and_turns_up_the_next_card(game):
    assert game.state["pins"] == [10, 5, 8, 3, 2, 8, 9, 2, 6, 1]
    state = game.step("plays", **OPENING).json()
    assert state["pins"] == [None, 5, None, 3, 2, None, 9, 2, 6, 1]
    assert (state["version"], state["piles"][0]) == (1, {"top": 3, "count": 4})
    assert game.state == state


def test_a_repeated_move_is_made_once(game):
    first, again = (game.post("end-ball", request_id="a", version=0).json() for _ in range(2))
    assert first == again == game.state
    assert first["version"] == 1


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"pins": [2]}, (422, "wrong_sum")),
        ({"pins": [1]}, (422, "fallen_pin")),
        ({"pins": [4]}, (422, "shielded_pin")),
        ({"pins": [2, 10]}, (422, "pins_apart")),
        ({"pins": [2, 2]}, (422, "repeated_pin")),
        ({"pins": [11]}, (422, "no_such_pin")),
        ({"pins": []}, (422, "no_pins")),
        ({"pile": 10**30}, (422, "no_such_pile")),
        ({"pile": True}, (422, "bad_request")),
        ({"request_id": "\0"}, (422, "bad_request")),
        ({"version": 0}, (409, "stale_version")),
        ({"request_id": "step-0"}, (409, "request_id_used")),
    ],
)
def test_a_refused_play_changes_nothing(game, change, expected):
    before = game.step("plays", **OPENING).json()
    assert refusal(game.step("plays", **{"pile": 1, "pins": [2, 5, 9]} | change)) == expected
    assert game.state == before


def test_a_check_gives_the_sum_and_the_rule_and_changes_nothing(game):
    before = game.state
    assert game.post("check", **OPENING).json() == {"sum": 26, "allowed": True, "code": None, "detail": None}
    wrong = game.post("check", pile=1, pins=[1, 2]).json()
    assert (wrong["sum"], wrong["allowed"], wrong["code"]) == (15, False, "wrong_sum")
    assert game.state == before


def test_every_listed_play_is_allowed_and_the_list_is_not_a_hint(game):
    plays = game.get("/plays").json()["plays"]
    assert OPENING in plays
    assert all(game.post("check", **play).json()["allowed"] for play in plays)
    assert not game.state["hinted"]
    assert refusal(game.finish().get("/plays")) == (409, "not_playing")


def test_a_move_that_showed_a_card_cannot_be_undone(game):
    assert refusal(game.step("undo")) == (409, "cannot_undo")
    assert not game.step("plays", **OPENING).json()["can_undo"]
    assert refusal(game.step("undo")) == (409, "cannot_undo")


def up_to_a_piles_last_card(seat):
    """Plays on, and returns a play that empties its pile and leaves the ball going."""
    game = start(RULES["sackson"], KNOWN_SEED)
    while True:
        play = game.seen.plays()[-1]
        after = game.after(play)
        if game.seen.counts[play.pile - 1] == 1 and after.card == game.card:
            return play
        seat.make(play)
        game = after


def test_playing_a_piles_last_card_can_be_undone_and_the_log_still_verifies(game):
    play = up_to_a_piles_last_card(game)
    before = game.state
    assert game.make(play).json()["can_undo"]
    assert game.step("undo").json() == before | {"version": before["version"] + 2}
    total = game.finish().state["card"]["total"]
    assert verify(game.get("/log").json()).endswith(f"total {total}")
    assert SolitaireGame.objects.get().total == total


def test_undos_run_out(game, monkeypatch):
    monkeypatch.setattr("games.solitaire.loading.MAX_UNDOS", 1)
    play = up_to_a_piles_last_card(game)
    game.make(play)
    assert game.step("undo").status_code == 200
    assert not game.make(play).json()["can_undo"]
    assert refusal(game.step("undo")) == (409, "cannot_undo")


def test_a_hint_is_a_legal_move_and_marks_the_game(game):
    assert refusal(game.post("hint", version=1)) == (409, "stale_version")
    assert not game.state["hinted"]
    move = game.post("hint", version=0).json()["move"]
    assert game.step("plays", **move).json()["hinted"]


def test_a_game_in_play_is_its_players_alone(game, sit, client):
    bob = sit("bob")
    bob.id = game.id
    asked = [bob.get(), bob.get("/plays"), bob.post("check", **OPENING), bob.post("hint", version=0)]
    asked += [bob.post("end-ball", request_id="a", version=0), client.get(f"{API}/{game.id}")]
    assert {refusal(response) for response in asked} == {(403, "not_your_game")}
    assert bob.client.get(f"/solitaire/games/{game.id}").status_code == 403


def test_a_game_is_published_as_it_ends(game, client):
    assert refusal(game.get("/log")) == refusal(game.get("/best")) == (409, "not_published")
    game.finish()
    assert refusal(game.step("end-ball")) == (409, "not_playing")
    assert client.get(f"{API}/{game.id}/log").json()["seed"] == KNOWN_SEED
    racks = client.get(f"{API}/{game.id}/best").json()["racks"]
    assert [rack["frame"] for rack in racks] == [*range(1, 11)]
    assert (racks[0]["yours"], sum(racks[0]["best"])) == ([0, 0], 10)
    assert (racks[0]["steps"][-1]["pins"], racks[0]["steps"][-1]["move"]) == ([None] * 10, None)


def test_the_best_line_of_a_fill_ball_is_one_ball(ann):
    """Given two balls, this deal's last rack would go 8 and 2. One ball can take 9."""

    def spare_the_tenth(game):
        return best_of(game.rack).moves[0] if (game.frame, game.rack_in_frame) == (10, 1) else END_BALL

    ann.deal_from("fill-10")
    for move in played_by(spare_the_tenth, RULES["sackson"], "fill-10")[1]:
        ann.make(move)
    *_, tenth, fill = ann.get("/best").json()["racks"]
    assert tenth["yours"] == [9, 1]
    assert (fill["frame"], fill["yours"], fill["best"]) == (10, [0], [9])
    assert fill["steps"][-1]["pins"].count(None) == 9


def test_fifty_games_in_play_is_the_limit(game):
    SolitaireGame.objects.bulk_create(SolitaireGame(player=game.player, rules="sackson") for _ in range(49))
    assert refusal(game.ask_to_deal()) == (409, "too_many_games")
    assert game.finish().ask_to_deal().status_code == 200


@pytest.mark.parametrize("body", [{"rules": "whist"}, {"rules": "pile-by-pile", "daily": True}])
def test_other_rules_are_refused(ann, body):
    assert refusal(ann.ask_to_deal(**body)) == (422, "bad_rules")
    assert not SolitaireGame.objects.exists()
