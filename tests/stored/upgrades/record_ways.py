"""After the upgrade, release 1.0's records and challenges are by sliders."""

from games.matchmaking.models import Challenge
from games.players.models import Player
from games.ratings.actions import rebuild_records
from games.ratings.models import Record
from tests.games.ratings.cards import beat

FIGURES = (
    "player",
    "ruleset",
    "solvable",
    "games",
    "pinfall",
    "high_game",
    "rating",
    "rated_games",
    "counts",
)


def figures(records):
    return list(records.order_by(*FIGURES[:3]).values_list(*FIGURES))


def check(old):
    """Old records are by sliders and a game by hand leaves them alone."""
    before = figures(old.get_model("scorebook", "Record").objects)
    yield
    assert set(Challenge.objects.values_list("by_hand", "hand")) == {(False, "right")}

    beat(Player.objects.get(username="bob"), Player.objects.get(username="ann"), by_hand=True)
    rebuild_records("ten-pin")
    assert figures(Record.objects.filter(by_hand=False)) == before
    by_hand = Record.objects.filter(by_hand=True)
    assert dict(by_hand.values_list("player__username", "rating")) == {"bob": 1605, "ann": 1395}
