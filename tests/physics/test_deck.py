"""The ball among the pins."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given

from physics import CLASSIC, STARTING_LINE, Delivery, Rack, arrivals, simulate, simulate_many
from tests.physics.samples import (
    PINS,
    deliveries,
    lanes,
    pins_in,
    quickly,
    racks,
    random_rows,
    straight_rows,
)

DOWN_THE_MIDDLE = Delivery(20, 20, 7.0, 0)


def head_pin_at(x_mm, y_mm=18288):
    return Rack.from_json([[1, x_mm, y_mm]])


@pytest.mark.parametrize("pin", PINS)
def test_every_single_pin_can_be_made_straight(pin):
    assert (simulate_many(straight_rows(), Rack.of(pin)) == 0).sum() > 100


def test_ball_and_pin_meet_when_their_edges_do():
    # 4.25 in and 2.383 in make 168.48 mm.
    assert simulate(DOWN_THE_MIDDLE, head_pin_at(168)).recording["hit_ms"] is not None
    assert simulate(DOWN_THE_MIDDLE, head_pin_at(169)).recording["hit_ms"] is None


def test_a_pin_hit_full_leaves_at_the_speed_that_momentum_gives_it():
    outcome = simulate(DOWN_THE_MIDDLE, Rack.of(1))
    (start_ms, _, start_y), (end_ms, _, end_y) = outcome.recording["pins"][0]["path"][:2]
    expected = (1 + CLASSIC.pin_action.ball_restitution) * 16 / (16 + 3.5) * outcome.arrival.speed_m_s
    assert (end_y - start_y) / (end_ms - start_ms) == pytest.approx(expected, rel=0.02)


@pytest.mark.parametrize(("x_mm", "toward"), [(0, [0, 1000]), (84, [499, 867]), (-84, [-499, 867])])
def test_a_pin_lies_the_way_it_was_pushed(x_mm, toward):
    # Along the line of centres: 84 mm across in 168.48 is a sine of 0.499.
    (motion,) = simulate(DOWN_THE_MIDDLE, head_pin_at(x_mm)).recording["pins"]
    assert motion["toward"] == toward


@pytest.fixture(scope="module")
def nudges():
    """First balls that left a pin standing off its spot."""
    rows = random_rows(8000)
    outcomes = [simulate(Delivery(*row)) for row in rows[arrivals(rows)[:, 0] > 0]]
    found = [outcome for outcome in outcomes if outcome.rack != Rack.of(*outcome.standing)]
    assert found
    return found


def test_a_nudged_pin_stands_where_it_stopped(nudges):
    for outcome in nudges:
        for pin in set(outcome.rack.pins) - set(Rack.of(*outcome.standing).pins):
            (motion,) = (motion for motion in outcome.recording["pins"] if motion["pin"] == pin.number)
            assert (motion["fell_ms"], motion["toward"]) == (None, None)
            assert motion["path"][-1][1:] == [pin.x_mm, pin.y_mm]


def test_the_second_ball_finds_a_nudged_pin_where_it_stopped(nudges):
    rack = nudges[0].rack
    pin = min(set(rack.pins) - set(Rack.of(*rack.standing).pins))
    rows = straight_rows()
    row = next(
        row
        for row, leave in zip(rows, simulate_many(rows, rack), strict=True)
        if pin.number not in pins_in(leave)
    )
    paths = {motion["pin"]: motion["path"] for motion in simulate(Delivery(*row), rack).recording["pins"]}
    assert paths[pin.number][0][1:] == [pin.x_mm, pin.y_mm]


def test_a_pin_nudged_off_the_deck_is_down():
    # On a lane where no knock topples it, a pin is down only by leaving.
    steady = replace(CLASSIC, pin_action=replace(CLASSIC.pin_action, topple_m_s=10))
    outcome = simulate(DOWN_THE_MIDDLE, Rack.of(1), steady)
    assert outcome.standing == set()
    assert outcome.recording["pins"][0]["toward"] == [0, 1000]


def test_a_pin_hit_hard_enough_comes_back_off_the_cushion_and_is_still_down():
    # A full hit at 9.5 m/s sends the pin off at over 11 m/s, and one at 7 m/s at under 9.
    hard, soft = (simulate(Delivery(20, 20, speed, 0), Rack.of(5)) for speed in (9.5, 7.0))
    hard_y, soft_y = ([y for _, _, y in each.recording["pins"][0]["path"]] for each in (hard, soft))
    assert hard.standing == soft.standing == set()
    assert max(hard_y) == pytest.approx(18288 + (56 - 4.766 / 2) * 25.4, abs=1)
    assert hard_y[-1] < max(hard_y)
    assert soft_y[-1] == max(soft_y) == 19157


def test_a_pin_far_from_the_action_is_untouched():
    outcome = simulate(Delivery(3, 3, 8.0, 0), Rack.of(7, 10))
    assert outcome.rack == Rack.of(7)
    assert [motion["pin"] for motion in outcome.recording["pins"]] == [10]


def test_the_classic_lane_does_not_wear():
    assert simulate(STARTING_LINE).lane == CLASSIC


@quickly
@given(deliveries(), racks(), lanes())
def test_one_ball_and_a_batch_agree(delivery, rack, lane):
    outcome = simulate(delivery, rack, lane)
    assert pins_in(simulate_many([delivery.row], rack, lane)[0]) == outcome.standing
    assert np.array_equal(outcome.arrival or [np.nan] * 3, arrivals([delivery.row], lane)[0], equal_nan=True)


def test_one_ball_and_a_batch_agree_on_a_full_rack():
    rows = random_rows(2000)
    for row, leave, arrival in zip(rows, simulate_many(rows), arrivals(rows), strict=True):
        outcome = simulate(Delivery(*row))
        assert outcome.standing == pins_in(leave)
        assert np.array_equal(outcome.arrival or [np.nan] * 3, arrival, equal_nan=True)


@quickly
@given(deliveries(), deliveries(), racks())
def test_what_one_ball_leaves_the_next_can_be_bowled_at(first, second, rack):
    leave = Rack.from_json(simulate(first, rack).rack.as_json())
    assert simulate(second, leave).standing <= leave.standing <= rack.standing


def test_a_batch_may_be_empty_or_any_array_of_numbers():
    assert simulate_many([]).shape == (0,)
    rows = np.array([[21, 10, 8, 72], [10, 5, 8, 0]])
    for batch in (rows, rows.astype(np.float32), np.asfortranarray(rows, dtype=float), rows.astype(">f8")):
        leaves = simulate_many(batch)
        assert (leaves.dtype, leaves.tolist()) == (np.uint16, [0, 0b11111_11111])


def test_threads_do_not_disturb_each_other():
    rows = random_rows(8000)
    with ThreadPoolExecutor(4) as pool:
        in_threads = np.concatenate(list(pool.map(simulate_many, np.split(rows, 8))))
    assert np.array_equal(in_threads, simulate_many(rows))
