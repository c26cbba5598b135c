import pytest
from django.db import transaction

from games.players.actions import suspend
from games.tables.models import Table
from tests.games.tables.conftest import Caller
from tests.games.tables.lines import now_at


def names(table):
    return [seat["name"] for seat in table["seats"]]


def test_a_table_starts_when_its_last_seat_is_taken(ann, bob, cy):
    table = Caller(ann).send("", {"seats": 3}).json()
    assert (table["status"], table["turn"], names(table)) == ("waiting", None, ["ann", None, None])
    assert Caller(bob).send(f"/{table['id']}/join").json()["status"] == "waiting"
    table = Caller(cy).send(f"/{table['id']}/join").json()
    assert (table["status"], table["turn"], table["next_roll"]) == ("playing", 0, 1)
    assert names(table) == ["ann", "bob", "cyd"]


@pytest.mark.parametrize(
    ("options", "seats", "clock", "status"),
    [
        ("", 2, 60, "waiting"),
        ({}, 2, 60, "waiting"),
        ({"seats": 1}, 1, 86_400, "playing"),
        ({"bots": [3]}, 2, 86_400, "playing"),
        ({"seats": 4, "bots": [1, 5]}, 4, 60, "waiting"),
        ({"seats": 1, "clock": 15}, 1, 15, "playing"),
    ],
)
def test_what_is_left_out_takes_its_default(ann, options, seats, clock, status):
    table = Caller(ann).send("", options).json()
    assert (len(table["seats"]), table["clock"], table["status"]) == (seats, clock, status)
    assert (table["ruleset"], table["lane"], table["private"]) == ("ten-pin", "classic", False)


@pytest.mark.parametrize(
    ("options", "field"),
    [
        ({"seats": 0}, "seats"),
        ({"seats": 5}, "seats"),
        ({"seats": "2"}, "seats"),
        ({"bots": [1, 1, 1, 1]}, "seats"),
        ({"seats": 2, "bots": [1, 2]}, "bots"),
        ({"bots": [6]}, "bots"),
        ({"bots": [True]}, "bots"),
        ({"clock": 14}, "clock"),
        ({"clock": 7 * 86_400 + 1}, "clock"),
        ({"lane": "ice"}, "lane"),
        ({"ruleset": "skittles"}, "ruleset"),
        ({"privat": True}, "privat"),
    ],
)
def test_a_table_that_cannot_be_is_refused_by_field(ann, options, field):
    answer = Caller(ann).send("", options)
    assert (answer.status_code, answer.json()["field"]) == (422, field)
    assert not Table.objects.exists()


def test_a_full_table_takes_nobody_else(seated, ann, bob, cy):
    answer = Caller(cy).send(f"/{seated(ann, bob).id}/join")
    assert (answer.status_code, answer.json()["code"]) == (409, "table_full")


def test_joining_twice_takes_one_seat(seated, ann, bob):
    table = seated(ann, bob, seats=3)
    again = Caller(bob).send(f"/{table.id}/join").json()
    assert (names(again), again["version"]) == (["ann", "bob", None], table.version)


def test_a_guest_leaves_a_waiting_table_at_no_cost(seated, ann, bob):
    table = Caller(bob).send(f"/{seated(ann, bob, seats=3).id}/resign").json()
    assert (table["status"], names(table)) == ("waiting", ["ann", None, None])


def test_a_table_is_cancelled_when_its_host_leaves(seated, ann, bob):
    table = Caller(ann).send(f"/{seated(ann, seats=2).id}/resign").json()
    assert (table["status"], table["seats"][0]["place"]) == ("cancelled", None)
    assert Caller(bob).send(f"/{table['id']}/join").json()["code"] == "table_closed"


@pytest.mark.django_db(transaction=True)
def test_a_suspension_locks_no_table_until_it_has_let_go_of_the_player(seated, ann, bob):
    table = seated(ann, seats=2)
    with transaction.atomic():
        suspend(ann, by=bob)
        assert now_at(table).table.status == "waiting"
    assert now_at(table).table.status == "cancelled"
