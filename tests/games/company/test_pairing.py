import pytest

from games.tables.models import Table


@pytest.mark.parametrize(("ruleset", "lane"), [("ten-pin", "house"), ("candlepin", "sport")])
def test_two_who_ask_meet_on_a_rated_lane(post, ann, bob, ruleset, lane):
    answers = [post(player, "/pairing", ruleset=ruleset).json() for player in (ann, ann, bob)]
    assert [answer["status"] for answer in answers] == ["waiting", "waiting", "playing"]
    table = Table.objects.get()
    assert (table.lane, table.is_rated) == (lane, True)


@pytest.mark.parametrize(
    "other", [{"private": True}, {"seats": 3}, {"clock_s": 15}, {"lane": "classic"}, {"ruleset": "duckpin"}]
)
def test_nobody_is_paired_into_another_kind_of_table(post, seated, ann, bob, other):
    table = seated(ann, **{"seats": 2, "lane": "house"} | other)
    assert post(bob, "/pairing").json()["id"] != table.id


def test_the_host_may_call_in_a_bot_which_is_unrated(post, ann, bob):
    path = f"/tables/{post(ann, '/pairing').json()['id']}/bots"
    assert (post(bob, path, level=1).status_code, post(ann, path, level=9).status_code) == (403, 422)
    assert post(ann, path, level=1).json()["status"] == "playing"
    assert not Table.objects.get().is_rated


def test_a_bot_does_not_unseat_somebody_who_came_first(post, ann, bob):
    post(ann, "/pairing")
    table = post(ann, f"/tables/{post(bob, '/pairing').json()['id']}/bots", level=1).json()
    assert [seat["name"] for seat in table["seats"]] == ["ann", "bob"]


@pytest.mark.parametrize(
    ("choices", "lane"),
    [
        ({"first": "person"}, "house"),
        ({"first": "person", "ruleset": "candlepin"}, "sport"),
        ({"first": "person", "lane": "classic"}, "classic"),
        ({"first": "1"}, "classic"),
    ],
)
def test_the_lobby_opens_a_table_between_people_on_a_rated_lane(client, ann, choices, lane):
    client.force_login(ann)
    client.post("/new-table", choices)
    assert Table.objects.get().lane == lane
    assert ("unrated" in client.get("/lobby").text) == (lane == "classic")
