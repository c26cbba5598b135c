"""Oil, and what each ball does to it."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from physics import CLASSIC, STARTING_LINE, Delivery, arrivals, simulate
from physics.lanes import Oil, Wear
from tests.physics.samples import deliveries, lanes, quickly, track_of

WEARING = replace(CLASSIC, wear=Wear(share=0.04, reach_boards=3, friction=0.02, pull_m_s2=0.1))
UP_BOARD_TEN = Delivery(10, 10, 8.0, 0)


def board_reached(delivery, lane):
    return simulate(delivery, lane=lane).arrival.board


def test_a_ball_wears_most_under_its_centre_and_nothing_three_boards_away():
    track = track_of(WEARING.after([UP_BOARD_TEN]))
    across = np.zeros(39)
    across[7:12] = np.array([1, 2, 3, 2, 1]) * 0.04 / 3
    assert track == pytest.approx(np.tile(across, (60, 1)), abs=1e-4)


def test_each_ball_wears_a_share_of_what_is_left():
    assert track_of(WEARING.after([UP_BOARD_TEN] * 10))[0, 9] == pytest.approx(1 - 0.96**10, abs=1e-3)


def test_a_gutter_ball_wears_the_lane_only_until_it_drops():
    # From board 5 at the arrows, a board in 6 ft reaches the edge at 42 ft.
    worn_feet = track_of(WEARING.after([Delivery(10, 5, 8.0, 0)])).any(axis=1)
    assert worn_feet[:41].all()
    assert not worn_feet[43:].any()


@pytest.mark.parametrize("line", [STARTING_LINE, UP_BOARD_TEN])
def test_a_line_bowled_again_and_again_finishes_ever_further_left(line):
    boards = [board_reached(line, WEARING.after([line] * balls)) for balls in range(8)]
    assert (np.diff(boards) > 0).all()


def test_wear_elsewhere_does_not_move_a_ball():
    worn = WEARING.after([Delivery(30, 30, 8.0, 0)] * 20)
    assert simulate(STARTING_LINE, lane=worn).recording == simulate(STARTING_LINE).recording


def test_a_batch_bowls_every_row_on_the_lane_as_it_lies():
    assert len(set(arrivals([STARTING_LINE.row] * 40, WEARING)[:, 0])) == 1


def test_a_tilt_draws_a_ball_left_by_half_a_t_squared():
    # With no slip to spend, 60 ft at 8 m/s take 2.286 s.
    lane = replace(CLASSIC, grip=replace(CLASSIC.grip, tilt_m_s2=0.01, forward_slip=0))
    drift_m = (board_reached(UP_BOARD_TEN, lane) - 10) * 41.5 * 0.0254 / 39
    assert drift_m == pytest.approx(0.01 * 2.286**2 / 2)


def test_dry_outside_boards_hook_only_the_ball_that_goes_there():
    oil = Oil(short_m=(2.0,) * 10 + (0.0,) * 29)
    lane, inside = replace(CLASSIC, oil=oil), Delivery(20, 18, 8.0, 30)
    assert board_reached(STARTING_LINE, lane) > board_reached(STARTING_LINE, CLASSIC) + 1
    assert board_reached(inside, lane) == board_reached(inside, CLASSIC)


@quickly
@given(lanes(), st.lists(deliveries(), max_size=5))
def test_wearing_a_lane_without_pins_gives_what_bowling_on_it_does(lane, balls):
    bowled_on = lane
    for ball in balls:
        bowled_on = simulate(ball, lane=bowled_on).lane
    assert lane.after(balls) == bowled_on
    assert (track_of(bowled_on) >= track_of(lane)).all()
