import json
from itertools import combinations, pairwise
from math import hypot

import numpy as np
import pytest
from hypothesis import given

from physics import MEASURES, STARTING_LINE, Delivery, arrivals, simulate
from tests.physics.samples import deliveries, quickly, racks, random_rows

PIT_Y = MEASURES["pit_y"]
# Keyframes are rounded to the millisecond, in which a pin can fly 12 mm.
SLACK_MM = 15


@pytest.fixture(scope="module")
def recordings():
    """Of balls that arrive near the head pin, which are the busiest."""
    rows = random_rows(8000)
    return [simulate(Delivery(*row)).recording for row in rows[abs(arrivals(rows)[:, 0] - 20) < 5]]


def paths_in(recording):
    return [recording["ball"], *(motion["path"] for motion in recording["pins"])]


def played(path, times_ms):
    """Where a page would draw the body, as complex numbers, and NaN once it is in the pit."""
    ms, x, y = np.transpose(path)
    places = np.interp(times_ms, ms, x + 1j * y)
    return np.where(places.imag > PIT_Y, np.nan, places)


def test_a_recording_is_plain_json_with_no_fractions():
    recording = simulate(STARTING_LINE).recording
    text = json.dumps(recording)
    assert json.loads(text) == recording
    assert "." not in text


def test_a_busy_recording_averages_under_4_kb(recordings):
    assert np.mean([len(json.dumps(recording)) for recording in recordings]) < 4000


def test_the_ball_crosses_the_arrows_at_its_target():
    ms, x, y = np.transpose(simulate(STARTING_LINE).recording["ball"])
    board_mm = 41.5 * 25.4 / 39
    assert np.interp(MEASURES["arrows_y"], y, x) == pytest.approx(10 * board_mm, abs=board_mm / 2)
    assert np.interp(MEASURES["arrows_y"], y, ms) == pytest.approx(4572 / 8.0, abs=5)


def test_everything_is_over_within_three_seconds_of_the_hit(recordings):
    assert max(recording["duration_ms"] - recording["hit_ms"] for recording in recordings) < 3000


def test_a_pin_that_stays_on_the_deck_slides_to_a_halt(recordings):
    endings = [
        path[-2:]
        for recording in recordings
        for path in paths_in(recording)
        # A knock can stop one dead.
        if path[-1][2] <= PIT_Y and path[-1][0] not in {ms for ms, _, _ in recording["knocks"]}
    ]
    assert endings
    for (start_ms, start_x, start_y), (end_ms, end_x, end_y) in endings:
        # A step takes 0.19 m/s from a pin, and the last stretch is at most two steps.
        assert hypot(end_x - start_x, end_y - start_y) <= 1.5 * 0.2 * (end_ms - start_ms) + 2


def test_nothing_is_drawn_passing_through_anything_else(recordings):
    for recording in recordings[:150]:
        times_ms = np.arange(recording["hit_ms"], recording["duration_ms"], 2)
        ball, *pins = (played(path, times_ms) for path in paths_in(recording))
        for pin in pins:
            assert not (abs(pin - ball) < MEASURES["ball_radius"] + MEASURES["pin_radius"] - SLACK_MM).any()
        for pin, other in combinations(pins, 2):
            assert not (abs(pin - other) < 2 * MEASURES["pin_radius"] - SLACK_MM).any()


@quickly
@given(deliveries(), racks())
def test_the_ball_goes_from_the_foul_line_into_the_pit(delivery, rack):
    ball = simulate(delivery, rack).recording["ball"]
    assert (ball[0][0], ball[0][2]) == (0, 0)
    assert ball[-1][2] > PIT_Y


@quickly
@given(deliveries(), racks())
def test_paths_run_forward_in_time_and_between_the_kickbacks(delivery, rack):
    recording = simulate(delivery, rack).recording
    paths = paths_in(recording)
    assert recording["duration_ms"] == max(path[-1][0] for path in paths)
    for path in paths:
        assert all(earlier[0] < later[0] for earlier, later in pairwise(path))
        assert all(abs(x) <= MEASURES["kickback_x"] - MEASURES["pin_radius"] + 1 for _, x, _ in path)


@quickly
@given(deliveries(), racks())
def test_the_pins_shown_falling_are_those_that_count(delivery, rack):
    outcome = simulate(delivery, rack)
    fallen = [motion for motion in outcome.recording["pins"] if motion["fell_ms"] is not None]
    assert {motion["pin"] for motion in fallen} == rack.standing - outcome.standing
    for motion in fallen:
        assert [motion["pin"], *motion["path"][0][1:]] in rack.as_json()
        assert outcome.recording["hit_ms"] <= motion["fell_ms"] <= outcome.recording["duration_ms"]
        assert hypot(*motion["toward"]) == pytest.approx(1000, abs=1)
