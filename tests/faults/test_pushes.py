import httpx
import pytest

from tests.faults.steps import bowl_to_the_last_ball, seats_that_bowled
from tests.games.tables.lines import STRIKE, gutter
from tests.support.remote import hear, hear_of


def test_a_stale_tab_bowls_nothing_and_can_catch_up(site, ann, bob, table):
    ann.bowl(table, STRIKE, 1).raise_for_status()
    bob.bowl(table, STRIKE, 2).raise_for_status()
    stale = ann.bowl(table, gutter(1), 1)
    assert (stale.status_code, stale.json()["code"]) == (409, "stale_roll")
    assert [roll["number"] for roll in ann.rolls(table, after=0)] == [1, 2]


def test_the_heartbeat_shows_a_lost_push_even_the_last_of_a_game(switches, ann, bob, table):
    ending = bowl_to_the_last_ball(ann)
    with bob.socket(f"tables/{table}") as at_start, bob.socket(f"tables/{ending}") as at_end:
        watched = [(table, at_start, 1), (ending, at_end, 20)]
        balls = {}
        for each, socket, number in watched:
            hear(socket, "table")
            with switches.on("lose-push", each):
                balls[each] = ann.bowl(each, gutter(number), number).json()
        for each, socket, number in watched:
            assert hear_of(socket, ann.state(each)["version"])["type"] == "heartbeat"
            assert bob.rolls(each, after=number - 1) == [balls[each]]
    assert bob.state(ending)["status"] == "finished"


def test_a_ball_outlives_a_web_process_killed_between_commit_and_push(site, switches, ann, bob, table):
    with bob.socket(f"tables/{table}") as socket:
        seen = hear(socket, "table")["version"]
        with switches.on("die-before-push", table), pytest.raises(httpx.TransportError):
            ann.bowl(table, STRIKE, 1, "one")
        site.webs[0].restart()
        assert hear_of(socket, seen + 1)["type"] == "heartbeat"
    assert [ann.bowl(table, STRIKE, 1, "one").json()] == bob.rolls(table, after=0)
    assert seats_that_bowled(site, table) == [0]
