"""What a mark for unfair play does to finding a game."""

from django.utils import timezone

from games.players.models import Player
from games.tables.models import Table
from tests.games.ratings.cards import X, bowl_cards, resign
from tests.games.ratings.fair_play.steps import mark, undo_mark
from tests.games.tables.conftest import refusal


def test_a_mark_ends_a_search_and_refuses_another_until_it_is_undone(post, ann, bob):
    search = post(ann, "/pairing").json()["id"]
    mark(ann)
    assert Table.objects.get(id=search).status == "cancelled"
    assert post(bob, "/pairing").json()["status"] == "waiting"
    assert refusal(post(ann, "/pairing")) == (403, "marked")
    undo_mark(ann)
    game = post(ann, "/pairing").json()
    assert (game["status"], game["rated"]) == ("playing", True)


def test_a_search_that_the_mark_missed_pairs_nobody(post, ann, bob):
    search = post(ann, "/pairing").json()["id"]
    Player.objects.filter(pk=ann.pk).update(marked_at=timezone.now())
    assert post(bob, "/pairing").json()["status"] == "waiting"
    assert post(ann, f"/tables/{search}/waiting", move=True).json()["status"] == "cancelled"


def test_a_waiting_table_follows_the_mark_but_a_game_in_play_stays_rated(seated, ann, bob):
    tables = seated(ann, seats=2, lane="house"), seated(ann, bob, lane="house")

    def rated():
        return [Table.objects.get(id=table.id).is_rated for table in tables]

    mark(ann)
    assert rated() == [False, True]
    undo_mark(ann)
    assert rated() == [True, True]


def test_a_marked_player_sits_at_a_rated_table_only_by_invitation_which_unrates_it(post, seated, ann, bob):
    mark(ann)
    rated, unrated = seated(bob, seats=2, lane="house"), seated(bob, seats=2, lane="classic")
    assert refusal(post(ann, f"/tables/{rated.id}/join")) == (403, "marked")
    assert post(ann, f"/tables/{unrated.id}/join").json()["status"] == "playing"
    game = post(ann, f"/tables/{rated.id}/join", invite=rated.invite).json()
    assert (game["status"], game["rated"]) == ("playing", False)


def test_a_challenge_or_a_rematch_from_before_the_mark_starts_unrated(post, get, seated, ann, bob):
    last = bowl_cards(seated(ann, bob, lane="house"), [X], [X])
    resign(last.id, bob)
    post(bob, f"/tables/{last.id}/rematch")
    challenge = post(bob, "/challenges", name="ann", lane="house").json()
    mark(ann)
    assert (challenge["rated"], get(bob, f"/challenges/{challenge['id']}")["rated"]) == (True, False)
    started = [post(ann, f"/challenges/{challenge['id']}/accept"), post(ann, f"/tables/{last.id}/rematch")]
    assert [Table.objects.get(id=each.json()["table"]).is_rated for each in started] == [False, False]


def test_only_the_marked_player_is_told(client, ann, bob):
    mark(ann)
    for reader, is_told in (ann, True), (bob, False):
        client.force_login(reader)
        for path in "/", "/players/ann", "/leaderboards":
            assert ("marked your account" in client.get(path).text) == is_told
