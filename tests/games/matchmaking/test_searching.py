"""Find an opponent, for players who have another table, or who come to wait at two."""

from datetime import timedelta
from itertools import permutations

import pytest
from django.utils import timezone

from games.matchmaking.actions.pairing import keep_waiting, pair
from games.tables.models import Table
from tests.games.tables.conftest import Caller
from tests.games.tables.lines import bowl_next, gutter


def names(state):
    return {seat["name"] for seat in state["seats"]}


@pytest.fixture(autouse=True)
def still_clock(time_machine):
    time_machine.move_to(timezone.now(), tick=False)


@pytest.mark.parametrize("age_s", [10, 600])
@pytest.mark.parametrize("order", list(permutations(["ann", "bob"])))
def test_two_who_ask_are_paired_though_one_has_an_older_table(
    post, seated, ann, bob, time_machine, age_s, order
):
    seated(ann, seats=2, lane="house")
    time_machine.shift(age_s)
    first, second = (post({"ann": ann, "bob": bob}[name], "/pairing").json() for name in order)
    assert (second["id"], second["status"], names(second)) == (first["id"], "playing", {"ann", "bob"})


def test_a_host_whose_search_was_answered_is_sent_to_that_game_until_they_bowl(post, ann, bob):
    table = pair(ann, "ten-pin")
    pair(bob, "ten-pin")
    assert post(ann, "/pairing").json()["id"] == table.id
    bowl_next(table, gutter)
    assert post(ann, "/pairing").json()["status"] == "waiting"


def test_asking_from_a_table_of_ones_own_leaves_none_behind_for_a_stranger(post, seated, ann, bob, cy):
    search = post(bob, "/pairing").json()
    own = seated(ann, seats=2, lane="house")
    assert post(ann, "/pairing").json()["id"] == search["id"]
    assert Table.objects.get(id=own.id).status == "cancelled"
    assert post(cy, "/pairing").json()["status"] == "waiting"


def test_a_search_moves_to_a_table_whose_host_comes_back_but_only_if_it_may(
    post, seated, ann, bob, time_machine
):
    older = seated(ann, seats=2, lane="house")
    time_machine.shift(300)
    search = post(bob, "/pairing").json()["id"]
    assert post(ann, f"/tables/{older.id}/waiting", move=True).json()["status"] == "waiting"
    assert post(bob, f"/tables/{search}/waiting").json()["id"] == search
    assert post(ann, f"/tables/{search}/waiting", move=True).status_code == 403
    moved = post(bob, f"/tables/{search}/waiting", move=True).json()
    assert (moved["id"], moved["status"], names(moved)) == (older.id, "playing", {"ann", "bob"})
    assert post(bob, f"/tables/{search}/waiting", move=True).json()["status"] == "cancelled"


def test_waiting_needs_no_body(seated, ann):
    assert Caller(ann).send(f"/{seated(ann, seats=2).id}/waiting").json()["status"] == "waiting"


def test_a_search_from_a_table_that_is_about_to_lapse_gets_its_own_quarter_of_an_hour(
    seated, ann, bob, time_machine
):
    table = seated(ann, seats=2, lane="house")
    time_machine.shift(timedelta(minutes=14))
    keep_waiting(table.id, ann)
    assert pair(ann, "ten-pin") == table
    for _ in range(5):
        time_machine.shift(50)
        keep_waiting(table.id, ann)
    assert pair(bob, "ten-pin") == table


def test_the_clocks_own_column_says_nothing_of_the_host(seated, ann, bob, time_machine):
    table = seated(ann, seats=2, lane="house")
    time_machine.shift(300)
    Table.objects.update(clock_from=timezone.now())  # as the end of an outage does
    assert pair(bob, "ten-pin") != table


def test_only_a_search_says_that_it_is_searching(client, seated, ann):
    client.force_login(ann)
    assert "Searching for an opponent" in client.post("/pairing", follow=True).text
    assert "Searching" not in client.get(seated(ann, seats=2).get_absolute_url()).text
