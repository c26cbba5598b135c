"""The ball's way down the lane."""

from math import atan, degrees

import numpy as np
import pytest

from physics import FULL_RACK, STARTING_LINE, Delivery, arrivals, simulate, simulate_many
from tests.physics.samples import random_rows


def is_in_the_pocket(arrival):
    return 16.5 <= arrival.board <= 18.5 and 3 <= arrival.angle_deg <= 6


def test_the_starting_line_strikes_from_the_pocket():
    outcome = simulate(STARTING_LINE)
    assert is_in_the_pocket(outcome.arrival)
    assert outcome.standing == set()


def test_the_starting_line_meets_the_head_pin_on_its_right_and_then_the_three():
    recording = simulate(STARTING_LINE).recording
    pins = {motion["pin"]: motion for motion in recording["pins"]}
    ball_knocks = [ms for ms, kind, _ in recording["knocks"] if kind == 0]
    assert ball_knocks[:2] == [pins[1]["fell_ms"], pins[3]["fell_ms"]]
    assert pins[1]["toward"][0] < 0 < pins[3]["toward"][0]


@pytest.mark.parametrize("speed", [7.5, 8.0, 8.5])
def test_some_hook_takes_21_to_10_into_the_pocket(speed):
    assert any(
        is_in_the_pocket(simulate(Delivery(21, 10, speed, hook)).arrival) for hook in range(50, 101, 2)
    )


def test_a_faster_ball_hooks_less():
    boards = arrivals([[21, 10, tenths / 10, 72] for tenths in range(65, 91)])[:, 0]
    assert (np.diff(boards) < 0).all()


def test_more_hook_ends_further_left():
    boards = arrivals([[20, 15, 8.0, hook] for hook in range(0, 71, 2)])[:, 0]
    assert (np.diff(boards) > 0).all()


def test_a_ball_with_no_hook_keeps_to_the_line_from_stance_through_target():
    # Four boards in the 30 ft to the arrows make ten in the 75 ft to the head pin.
    arrival = simulate(Delivery(10, 14, 8.0, 0)).arrival
    assert arrival.board == pytest.approx(20)
    assert arrival.angle_deg == pytest.approx(degrees(atan(4 * 41.5 / 39 / 360)))


def test_a_ball_that_rolls_has_lost_two_sevenths_of_its_slip():
    assert simulate(Delivery(20, 20, 7.0, 0)).arrival.speed_m_s == pytest.approx(7.0 - 2 / 7 * 0.4 * 7.0)


@pytest.mark.parametrize(
    ("delivery", "side"), [(Delivery(10, 5, 8.0, 0), 1), (Delivery(30, 30, 6.0, 100), -1)]
)
def test_a_gutter_ball_runs_down_the_gutter_to_the_pit(delivery, side):
    outcome = simulate(delivery)
    recording = outcome.recording
    assert (outcome.rack, outcome.arrival) == (FULL_RACK, None)
    assert (recording["hit_ms"], recording["pins"], recording["knocks"]) == (None, [], [])
    assert 0 < recording["gutter_ms"] < recording["duration_ms"]
    _, x, y = recording["ball"][-1]
    assert x == side * 645  # half of the lane's 41.5 in and half of the gutter's 9.25
    assert y > 19156


def test_no_gutter_ball_touches_a_pin():
    rows = random_rows(5000)
    gutter_balls = rows[np.isnan(arrivals(rows)[:, 0])]
    assert len(gutter_balls) > 1000
    assert (simulate_many(gutter_balls) == 0b11111_11111).all()


def test_a_ball_that_drops_beside_the_pins_misses_the_ten():
    # On board 0.75 at the head pin, and over the edge before the back row.
    outcome = simulate(Delivery(34.5, 21, 8.0, 0))
    assert outcome.arrival.board == pytest.approx(0.75)
    assert outcome.recording["gutter_ms"] is not None
    assert outcome.rack == FULL_RACK
