import re

import pytest

from games.players.blocks import block
from games.ratings.leaderboards import LEADERBOARDS
from games.rules import TEN_PIN, read_card
from games.tables.actions.moderation import void
from tests.games.ratings.cards import NINETY, PERFECT, TWO_HUNDRED, X, beat, game, resign
from tests.games.scorebook.starting import start_game


def record_of(client, name, lanes="rated_lanes", **query):
    return client.get(f"/api/v1/players/{name}", query).json()[lanes]


def board(name, **way):
    return LEADERBOARDS[name].leaders("ten-pin", **way)


def test_statistics_match_a_calculation_from_the_cards(client, players):
    #              total  racks  strikes  spares   single pins  splits left, made
    # TWO_HUNDRED  200    12     6        3 of 5   1 of 2       2, 1   (no ball follows its last 10 pin)
    # NINETY       90     10     0        0 of 10  0 of 10      0
    # PERFECT      300    12     12
    # In all       590    34     18       3 of 15  1 of 12      2, 1
    ann, bob, *_ = players
    for card in (TWO_HUNDRED, NINETY, PERFECT):
        game({ann: card})
    resign(game({ann: [X], bob: [X]}).id, bob)
    start_game(ann, [("ann", read_card("X " * 12, TEN_PIN))])
    game({ann: NINETY}, lane="classic")

    record = record_of(client, "ann")
    assert [record[name] for name in ("games", "average", "high_game", "high_series")] == [3, 196.7, 300, 590]
    assert [game["average"] for game in record["trend"]] == [200, 145, 196.7]
    assert {name: tuple(rate.values()) for name, rate in record["rates"].items()} == {
        "strikes": (18, 34, 52.9),
        "spares": (3, 15, 20),
        "single_pins": (1, 12, 8.3),
        "splits_left": (2, 34, 5.9),
        "splits_made": (1, 2, 50),
    }
    assert record["leaves"][:2] == [
        {"pins": [7], "is_split": False, "left": 10, "tried": 10, "made": 0},
        {"pins": [10], "is_split": False, "left": 3, "tried": 2, "made": 1},
    ]
    assert [game["rating_change"] for game in record["recent"]] == [11, None, None, None]
    assert record_of(client, "ann", "solvable_lanes")["average"] == 90


def test_nine_pins_are_a_strike_and_no_leave_at_no_tap(client, players):
    game({players[0]: [(10,)] * 12}, ruleset="no-tap")
    record = record_of(client, "ann")
    assert (record["high_game"], record["rates"]["strikes"]["made"], record["leaves"]) == (300, 12, [])


def test_a_voided_game_gives_up_its_high_game_and_series(client, players):
    tables = [game({players[0]: card}) for card in (NINETY, PERFECT, TWO_HUNDRED, NINETY)]
    void(tables[1].id)
    record = record_of(client, "ann")
    assert (record["high_game"], record["high_series"]) == (200, 380)


def test_a_private_games_opponent_and_link_are_kept_from_outsiders(client, players):
    ann, bob, cyd, _ = players
    table = beat(ann, bob, private=True)
    for viewer, sees in ((None, False), (cyd, False), (bob, True), (ann, True)):
        if viewer:
            client.force_login(viewer)
        for path in ("/players/ann", "/api/v1/players/ann"):
            text = client.get(path).text
            assert (table.id in text, "bob" in text) == (sees, sees)
    assert record_of(client, "ann")["head_to_head"] == [{"name": "bob", "wins": 1, "draws": 0, "losses": 0}]


def test_only_rated_games_of_active_players_reach_the_boards(client, players):
    ann, bob, cyd, dee = players
    for _ in range(3):
        game({ann: TWO_HUNDRED, bob: NINETY})
        game({cyd: PERFECT})
    beat(bob, dee, lane="classic")
    game({bob: PERFECT}, NINETY)
    assert board("high_game") == board("average") == [(1, "ann", 200), (2, "bob", 90)]
    assert board("rating") == []
    ann.is_active = False
    ann.save()
    page = client.get("/leaderboards").text
    assert ("/players/ann" in page, page.count("/players/bob")) == (False, 2)
    assert client.get("/players/ann").status_code == 404


def test_level_players_share_a_place(players):
    game({players[0]: PERFECT, players[1]: PERFECT, players[2]: NINETY})
    assert [place for place, *_ in board("high_game")] == [1, 1, 3]


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/players/ann", 200),
        ("/players/nobody", 404),
        ("/players/a%00", 422),
        ("/players/ann?ruleset=darts", 422),
        ("/leaderboards?ruleset=five-pin", 422),
        ("/api/v1/players/nobody", 404),
        ("/api/v1/players/a%00", 422),
        ("/api/v1/players/ann?ruleset=darts", 422),
    ],
)
def test_a_name_or_a_ruleset_that_does_not_exist_is_refused(client, players, path, status):
    assert client.get(path).status_code == status


def test_a_name_is_found_in_any_letter_case(client, players):
    assert "<h1>ann</h1>" in client.get("/players/ANN").text
    assert client.get("/api/v1/players/Ann").json()["name"] == "ann"


def test_an_admin_can_look_up_records_and_results(admin_client, players):
    result = beat(*players[:2]).results.get(record__player=players[0])
    for model, row in (("record", result.record), ("result", result)):
        assert list(admin_client.get(f"/admin/ratings/{model}/?q=ANN").context["cl"].result_list) == [row]
        assert admin_client.get(f"/admin/ratings/{model}/{row.pk}/change/").status_code == 200


@pytest.mark.parametrize(
    ("ruleset", "headings"),
    [
        ("ten-pin", ["House and sport lanes", "Unrated lanes"]),
        ("candlepin", ["Sport lanes", "Unrated lanes"]),
    ],
)
def test_each_record_is_headed_by_the_lanes_that_count_in_it(client, players, ruleset, headings):
    for lane in "sport", "classic":
        game({players[0]: PERFECT}, ruleset=ruleset, lane=lane)
    assert re.findall("<h2>(.+ lanes)</h2>", client.get("/players/ann").text) == headings


def test_a_profile_offers_to_challenge_or_block_another_player_and_then_to_unblock_them(client, players):
    def offers(name):
        return re.findall(">(Challenge|Block|Unblock)<", client.get(f"/players/{name}").text)

    assert offers("bob") == []
    client.force_login(players[0])
    assert (offers("ann"), offers("bob")) == ([], ["Challenge", "Block"])
    block(*players[:2])
    assert offers("bob") == ["Unblock"]
