import pytest

from bowling_site.pages.lobby import lobby_for
from games.tables.actions.leaving import resign


@pytest.fixture
def table(seated, ann, bob):
    return seated(ann, bob)


@pytest.fixture(autouse=True)
def ann_blocks_bob(post, table, ann):
    assert post(ann, "/blocks", name="bob").json() == ["bob"]


def test_their_challenge_looks_sent_and_reaches_nobody(post, get, ann, bob, cy):
    unheard, welcome = (post(player, "/challenges", name="ann").json() for player in (bob, cy))
    told = [notice.sender for notice in ann.notices.filter(kind="challenge")]
    assert (unheard["status"], get(bob, "/challenges")) == ("open", [unheard])
    assert (told, get(ann, "/challenges")) == ([cy], [welcome])


def test_they_are_not_paired_whoever_waits(post, ann, bob):
    for first, second, ruleset in ((ann, bob, "ten-pin"), (bob, ann, "duckpin")):
        post(first, "/pairing", ruleset=ruleset)
        assert post(second, "/pairing", ruleset=ruleset).json()["status"] == "waiting"


def test_your_table_seems_full_to_them_until_you_unblock(post, seated, ann, bob):
    waiting = seated(ann, seats=2)
    assert lobby_for(bob).waiting == []
    assert post(bob, f"/tables/{waiting.id}/join").json()["code"] == "table_full"
    post(ann, "/blocks/lift", name="bob")
    assert lobby_for(bob).waiting == [waiting]
    assert post(bob, f"/tables/{waiting.id}/join").json()["status"] == "playing"


def test_their_cheer_looks_sent_and_is_not_pushed(post, heard, table, bob):
    answers = []
    assert heard(table, lambda: answers.append(post(bob, f"/tables/{table.id}/cheers", cheer="thanks"))) == []
    assert answers[0].json() == {"cheer": "thanks"}


def test_their_rematch_offer_is_not_seen(post, get, table, ann, bob):
    path = f"/tables/{resign(table.id, bob).table.id}/rematch"
    assert post(bob, path).json()["offers"] == [1]
    assert get(ann, path)["offers"] == []
    assert post(ann, path).json()["code"] == "blocked_by_you"
