"""Quick pairing prefers a near rating, and widens as people wait."""

import pytest
from django.utils import timezone

from games.matchmaking.closeness import Seeker, nearest_first
from games.players.models import Player
from games.ratings.models import Record


@pytest.fixture
def rated(db, time_machine):
    time_machine.move_to(timezone.now(), tick=False)

    def make(name, rating, *, by_hand=False):
        player = Player.objects.create(username=name)
        Record.objects.create(
            player=player, ruleset="ten-pin", by_hand=by_hand, solvable=False, rating=rating
        )
        return player

    return make


def names(answer):
    return [seat["name"] for seat in answer.json()["seats"]]


@pytest.mark.parametrize(
    ("waited_s", "widest"), [(-1, 100), (0, 100), (4.9, 100), (5, 200), (10, 400), (14.9, 400), (15, 2000)]
)
def test_the_longer_wait_of_the_two_sets_the_gap(waited_s, widest):
    gaps = (100, 101, 200, 201, 400, 401, 2000)
    allowed = [str(gap) for gap in gaps if gap <= widest]
    assert (
        nearest_first(Seeker(2500, waited_s), [(str(gap), Seeker(2500 - gap, 0)) for gap in gaps]) == allowed
    )
    assert nearest_first(Seeker(500, 0), [(str(gap), Seeker(500 + gap, waited_s)) for gap in gaps]) == allowed


def test_of_two_as_near_the_longer_wait_comes_first():
    hosts = [("new", Seeker(1550, 1)), ("old", Seeker(1450, 3))]
    assert nearest_first(Seeker(1500, 0), hosts) == ["old", "new"]


def test_the_manuals_example(post, rated, time_machine):
    ann, bob, cyd, dee = rated("ann", 1800), rated("bob", 1500), rated("cyd", 1560), rated("dee", 1300)
    anns = post(ann, "/pairing", move=True).json()["id"]
    assert names(post(bob, "/pairing", move=True)) == ["bob", None]
    assert names(post(cyd, "/pairing", move=True)) == ["bob", "cyd"]
    assert names(post(dee, "/pairing", move=True)) == ["dee", None]
    seen = []
    for _ in range(3):
        time_machine.shift(5)
        seen.append(names(post(ann, f"/tables/{anns}/waiting", move=True)))
    assert seen == [["ann", None], ["ann", None], ["dee", "ann"]]


def test_the_lobby_holds_out_and_a_rating_the_other_way_counts_for_nothing(client, post, rated):
    far, newcomer, good_by_hand = rated("far", 1900), rated("new", None), rated("hand", 1900, by_hand=True)
    post(far, "/pairing")
    tables = []
    for player in newcomer, good_by_hand:
        client.force_login(player)
        tables.append(client.post("/pairing").url)
    assert tables[0] == tables[1]


def test_a_program_that_cannot_move_is_seated_at_once_with_the_nearest(post, rated):
    post(rated("ann", 2200), "/pairing", move=True)
    post(rated("bob", 1800), "/pairing", move=True)
    assert names(post(rated("cyd", 1200), "/pairing")) == ["bob", "cyd"]
