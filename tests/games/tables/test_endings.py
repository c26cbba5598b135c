from datetime import timedelta

import pytest

from games.tables.actions.due import due_tables, handle_due_table
from games.tables.actions.leaving import resign
from games.tables.signals import table_finished
from tests.games.tables.conftest import Caller
from tests.games.tables.lines import STRIKE, bowl_next, bowl_out, gutter, now_at


def result(table):
    return [(seat.total, seat.place) for seat in now_at(table).seats]


def test_two_level_seats_are_a_draw(seated, ann, bob):
    assert result(bowl_out(seated(ann, bob), gutter).table) == [(0, 1), (0, 1)]


def test_level_seats_share_a_place_and_the_next_is_third(seated, ann, bob, cy):
    table = seated(ann, bob, cy)
    bowl_next(table, STRIKE)
    bowl_next(table, STRIKE)
    assert bowl_out(table, gutter).table.ending == "bowled"
    assert result(table) == [(10, 1), (10, 1), (0, 3)]


def test_a_seat_that_resigns_is_last_even_if_it_led(seated, ann, bob, cy):
    table = seated(ann, bob, cy)
    for line in (STRIKE, gutter, gutter, STRIKE, STRIKE):
        bowl_next(table, line)
    state = Caller(ann).send(f"/{table.id}/resign").json()
    assert (state["status"], state["turn"]) == ("finished", None)
    assert state["ending"] == {"cause": "resigned", "seat": 0}
    assert result(table) == [(30, 3), (0, 2), (10, 1)]


def test_a_game_finishes_once(seated, ann, bob):
    table, finishes = seated(ann, bob), []

    def count(loaded, **_):
        finishes.append(loaded.table.id)

    table_finished.connect(count)
    assert [Caller(player).send(f"/{table.id}/resign").status_code for player in (ann, ann, bob)] == [
        200,
        200,
        409,
    ]
    handle_due_table(table.id)
    assert finishes == [table.id]


def test_a_seat_that_misses_its_deadline_is_last(seated, ann, bob, cy, time_machine):
    table = seated(ann, bob, cy)
    bowl_next(table, STRIKE)
    due_at = now_at(table).table.due_at
    time_machine.move_to(due_at - timedelta(seconds=1), tick=False)
    handle_due_table(table.id)
    assert (due_tables(), now_at(table).table.status) == ([], "playing")
    time_machine.move_to(due_at, tick=False)
    assert due_tables() == [table.id]
    handle_due_table(table.id)
    assert result(table) == [(10, 1), (0, 3), (0, 2)]


def test_a_late_ball_loses_to_the_deadline(seated, ann, bob, time_machine):
    table = seated(ann, bob)
    time_machine.move_to(table.due_at + timedelta(seconds=1))
    answer = Caller(ann).send(
        f"/{table.id}/rolls", {"request_id": "r", "number": 1, "delivery": STRIKE.as_json()}
    )
    assert (answer.status_code, answer.json()["code"]) == (409, "too_late")
    assert result(table) == [(0, 2), (0, 1)]


def test_resigning_does_not_save_a_seat_whose_time_had_run_out(seated, ann, bob, time_machine):
    table = seated(ann, bob)
    time_machine.move_to(table.due_at + timedelta(seconds=1))
    assert resign(table.id, bob).table.ending == "timed_out"
    assert result(table) == [(0, 2), (0, 1)]


@pytest.mark.parametrize(("clock_s", "waits"), [(300, timedelta(minutes=15)), (301, timedelta(days=7))])
def test_a_table_that_nobody_joins_cancels_itself(seated, ann, time_machine, clock_s, waits):
    table = seated(ann, seats=2, clock_s=clock_s)
    assert abs(table.due_at - table.created_at - waits) < timedelta(seconds=1)
    time_machine.move_to(table.due_at)
    handle_due_table(table.id)
    assert now_at(table).table.status == "cancelled"
    assert result(table) == [(None, None)] * 2
