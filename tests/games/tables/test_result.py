from datetime import timedelta

import pytest

from games.tables.actions.leaving import resign
from games.tables.state import table_state
from tests.games.tables.lines import STRIKE, bowl_next, bowl_out, gutter, now_at

pytestmark = pytest.mark.django_db


def result_at(table):
    return table_state(now_at(table))["result"]


def test_a_leader_who_resigns_is_named_with_each_seats_whole_frames(seated, ann, bob):
    table = seated(ann, bob, lane="classic")
    for line in STRIKE, gutter:
        bowl_next(table, line)
    assert result_at(table) is None
    resign(table.id, ann)
    assert result_at(table) == {
        "verdict": "bob wins",
        "early_end": "ann resigned. Frames bowled: ann 1, bob 0.",
    }


def test_a_seat_that_runs_out_of_time_is_named_and_the_others_may_draw(seated, ann, bob, cy, time_machine):
    table = seated(ann, bob, cy)
    time_machine.move_to(table.due_at + timedelta(minutes=1))
    resign(table.id, bob)
    assert result_at(table) == {
        "verdict": "A draw between bob and cyd",
        "early_end": "ann ran out of time. Frames bowled: ann 0, bob 0, cyd 0.",
    }


def test_a_whole_game_alone_has_a_score_and_no_winner(seated, ann):
    table = bowl_out(seated(ann), gutter).table
    assert result_at(table) == {"verdict": "ann scored 0", "early_end": ""}


def test_a_game_that_ends_before_every_seat_has_bowled_stops_being_rated(seated, ann, bob):
    table = seated(ann, bob, lane="house")
    assert table_state(now_at(table))["rated"]
    assert not table_state(resign(table.id, bob))["rated"]
