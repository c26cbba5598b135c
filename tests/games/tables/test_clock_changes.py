"""The machine's clock is set, while the site runs or while it is stopped."""

import time
from datetime import timedelta

import pytest

from games.realtime import downtime
from games.realtime.models import Heartbeat, Outage
from games.tables.actions.due import due_tables, handle_due_table
from tests.conftest import PASSWORD
from tests.games.tables.lines import bowl_next, gutter, now_at
from tests.games.tables.test_clocks import at, record_both_heartbeats

pytestmark = pytest.mark.usefixtures("caches_in_memory")

HOUR = 3600


@pytest.fixture
def clock(time_machine):
    return lambda seconds: time_machine.move_to(at(seconds), tick=False)


@pytest.fixture
def run(clock, db):
    """Keeps the site up from one second to another, sweeping at each."""

    def run(start, end=None):
        for second in range(start, (start if end is None else end) + 1):
            clock(second)
            record_both_heartbeats()
            for table_id in due_tables():
                handle_due_table(table_id)

    run(0)
    return run


def due(table):
    return now_at(table).table.due_at


@pytest.mark.parametrize("step", [-30, -HOUR, -400 * 24 * HOUR, HOUR])
def test_a_seat_with_100_seconds_left_has_100_after_the_clock_is_set(run, seated, ann, bob, step):
    table = seated(ann, bob, clock_s=15)
    run(1, 20)
    run(20 + step)
    assert due(table) == at(120 + step)
    assert now_at(table).table.version > table.version


def test_a_seat_runs_out_at_the_second_that_it_would_have(run, seated, ann, bob):
    table = seated(ann, bob, clock_s=15)
    run(-HOUR, -HOUR + 119)
    assert now_at(table).table.status == "playing"
    run(-HOUR + 120)
    assert now_at(table).table.ending == "timed_out"
    assert not Outage.objects.exists()


def test_a_turn_that_began_before_the_new_time_gains_nothing(clock, run, seated, ann):
    table = seated(ann, clock_s=24 * HOUR)
    clock(5 * HOUR)
    Heartbeat.objects.update(at=at(5 * HOUR))
    run(4 * HOUR)
    assert due(table) == at(23 * HOUR)


def test_a_turn_timed_by_the_new_clock_before_the_site_noticed_is_left_alone(clock, run, seated, ann, bob):
    clock(-HOUR)
    table = seated(ann, bob, clock_s=15)
    handle_due_table(table.id)
    run(-HOUR + 1)
    assert due(table) == at(-HOUR + 120)


def test_so_is_one_that_a_stalled_heartbeat_noticed_late(clock, run, seated, ann, bob, monkeypatch):
    clock(-HOUR)
    table = seated(ann, bob, clock_s=15)
    monkeypatch.setattr(downtime, "_checked_at_s", time.monotonic() - 40)
    run(-HOUR + 40)
    assert due(table) == at(-HOUR + 120)


def test_so_is_one_that_began_while_the_deadlines_were_being_moved(clock, run, seated, ann, bob):
    clock(-HOUR + 0.05)
    table = seated(ann, bob, clock_s=15)
    run(-HOUR)
    assert due(table) == at(-HOUR + 120.05)


def test_wrong_passwords_outlast_a_small_step_but_not_an_hour_that_comes_round_again(run, client, ann):
    def sign_in(password):
        client.post("/accounts/login/", {"login": "ann", "password": password})
        return "_auth_user_id" in client.session

    for wrong in "abcde":
        sign_in(wrong)
    run(-10)
    assert not sign_in(PASSWORD)
    run(-HOUR)
    run(-HOUR + 301)
    assert sign_in(PASSWORD)


def test_the_next_ball_has_its_own_clock_and_not_an_hour_more(run, seated, ann):
    table = seated(ann, clock_s=15)
    bowl_next(table, gutter)
    run(-HOUR)
    roll = bowl_next(table, gutter)
    assert due(table) == at(-HOUR + roll.duration_ms / 1000 + 1.5 + 15)


def test_an_opponents_ball_from_before_the_change_adds_only_its_playback(run, seated, ann, bob):
    table = seated(ann, bob, clock_s=15)
    first = bowl_next(table, gutter)
    run(-HOUR)
    second = bowl_next(table, gutter)
    playback = timedelta(milliseconds=first.duration_ms + second.duration_ms + 2 * 1500)
    assert due(table) == at(-HOUR + 120) + playback


def test_an_outage_is_not_given_back_again_when_its_hour_comes_round_twice(run, seated, ann, bob):
    run(50)
    run(-10)
    table = seated(ann, bob, clock_s=15)
    run(-9, 55)
    assert due(table) == at(110)


def test_a_clock_that_is_put_forward_by_mistake_and_then_right_changes_nothing(run, seated, ann, bob):
    table = seated(ann, bob, clock_s=15)
    run(HOUR, HOUR + 10)
    run(10, 12)
    assert due(table) == at(120)


def test_a_stamp_from_the_future_is_no_sign_of_a_sweep(clock, run, client):
    clock(-HOUR)
    assert client.get("/healthz").json()["sweep"] == "down"
    downtime.record_heartbeat("web")
    clock(-HOUR + 11)
    assert client.get("/healthz").json()["sweep"] == "down"
    downtime.record_heartbeat("sweep")
    assert client.get("/healthz").json()["sweep"] == "up"
