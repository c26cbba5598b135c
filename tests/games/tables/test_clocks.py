from datetime import UTC, datetime, timedelta

import pytest

from games.realtime import downtime
from games.tables import clocks
from games.tables.actions.due import due_tables, handle_due_table
from tests.games.tables.lines import STRIKE, bowl_next, gutter, now_at

NOON = datetime(2030, 1, 1, 12, tzinfo=UTC)


def at(seconds):
    return NOON + timedelta(seconds=seconds)


def record_both_heartbeats():
    downtime.record_heartbeat("web")
    downtime.record_heartbeat("sweep")


@pytest.fixture
def clock(time_machine):
    def show(seconds):
        time_machine.move_to(at(seconds), tick=False)

    show(0)
    return show


def test_a_first_ball_has_two_minutes_and_later_ones_the_clock_after_the_playback(clock, seated, ann):
    table = seated(ann, clock_s=15)
    assert table.due_at == at(120)
    roll = bowl_next(table, gutter)
    assert now_at(table).table.due_at == at(roll.duration_ms / 1000 + 1.5 + 15)


def test_balls_bowled_at_once_are_played_in_turn_before_the_clock_runs():
    assert clocks.playback_ends([(at(0), 4000), (at(1), 3000), (at(1), 2000)], now=at(1)) == at(9 + 3 * 1.5)


def test_a_ball_that_has_long_been_played_adds_nothing():
    assert clocks.playback_ends([(at(0), 4000), (at(60), 3000)], now=at(60)) == at(64.5)


@pytest.mark.parametrize(
    ("outages", "due"),
    [
        ([], 60),
        ([(10, 110)], 160),
        ([(10, 110), (12, 111)], 161),
        ([(10, 20), (65, 75)], 90),
        ([(-50, 20)], 80),
        ([(61, 500)], 60),
        ([(59, 500)], 515),
    ],
)
def test_a_clock_stands_still_through_outages_and_leaves_time_to_come_back(outages, due):
    measured = downtime.Downtime(at(0), [(at(a), at(b)) for a, b in outages], known_until=at(500))
    grace = clocks.GRACE_AFTER_OUTAGE
    assert measured.credit(at(60), min_grace=grace, max_grace=grace) == at(due)


def test_a_ball_is_not_late_for_the_time_that_the_site_was_down(clock, seated, ann, bob):
    record_both_heartbeats()
    table = seated(ann, bob)
    clock(3600)
    assert bowl_next(table, STRIKE).number == 1


def test_after_a_restart_the_sweep_gives_every_clock_its_time_back_once(clock, seated, ann, bob):
    record_both_heartbeats()
    table = seated(ann, bob)
    clock(30)
    record_both_heartbeats()
    assert due_tables() == [table.id]
    handle_due_table(table.id)
    handle_due_table(table.id)
    assert (now_at(table).table.due_at, due_tables()) == (at(150), [])


def test_nobody_forfeits_while_only_the_sweep_is_up(clock, seated, ann, bob):
    record_both_heartbeats()
    table = seated(ann, bob)
    for second in range(0, 400, 2):
        clock(second)
        downtime.record_heartbeat("sweep")
        for table_id in due_tables():
            handle_due_table(table_id)
    assert now_at(table).table.status == "playing"


def test_an_expiry_waits_to_know_that_the_site_was_up_at_the_deadline(clock, seated, ann, bob):
    table = seated(ann, bob)
    clock(119)
    record_both_heartbeats()
    clock(121)
    handle_due_table(table.id)
    assert now_at(table).table.status == "playing"
    record_both_heartbeats()
    handle_due_table(table.id)
    assert now_at(table).table.ending == "timed_out"
