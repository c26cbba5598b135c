"""No game starts with a suspended player."""

from bowling_site.pages.lobby import lobby_for
from games.matchmaking.actions.rematches import offer_rematch, rematch_state
from games.players.actions import reinstate, suspend
from games.players.models import Player
from games.tables.actions.leaving import resign
from tests.games.tables.lines import now_at


def test_suspension_closes_their_waiting_tables_and_frees_their_other_seats(
    seated, ann, bob, cy, django_capture_on_commit_callbacks
):
    hosted, joined, begun = seated(ann, seats=2), seated(bob, ann, seats=3), seated(ann, bob)
    with django_capture_on_commit_callbacks(execute=True):
        suspend(ann, by=bob)
    reinstate(ann)
    assert [now_at(table).table.status for table in (hosted, joined, begun)] == [
        "cancelled",
        "waiting",
        "playing",
    ]
    assert (now_at(joined).players, lobby_for(cy).waiting) == ([bob], [joined])


def test_a_table_that_a_suspension_missed_starts_no_game(post, seated, ann, bob, cy):
    hosted, joined = seated(ann, seats=2, lane="house"), seated(bob, ann, seats=3)
    Player.objects.filter(pk=ann.pk).update(is_active=False)  # as in release 1.0
    assert lobby_for(cy).waiting == [joined]
    assert post(cy, f"/tables/{hosted.id}/join").json()["code"] == "table_closed"
    assert post(cy, "/pairing").json()["status"] == "waiting"
    assert post(cy, f"/tables/{joined.id}/join").json()["status"] == "waiting"
    assert now_at(joined).players == [bob, cy]


def test_their_offer_of_a_rematch_is_gone(seated, ann, bob):
    loaded = resign(seated(ann, bob).id, bob)
    offer_rematch(loaded.table.id, ann)
    suspend(ann, by=bob)
    assert (rematch_state(loaded, bob).offers, lobby_for(bob).notices) == ([], [])
