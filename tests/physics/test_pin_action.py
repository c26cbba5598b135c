"""What a bowler expects of the classic lane."""

from collections import Counter
from itertools import product

import numpy as np
import pytest

from games.rules import TEN_PIN, PinSet
from physics import STARTING_LINE, Delivery, Rack, arrivals, simulate_many
from tests.physics.samples import random_rows, row_of

STRIKE = 0
POCKET = (16.5, 18.5)


def leave(*pins):
    return PinSet.of(*pins).bits


@pytest.fixture(scope="module")
def leaves_from():
    """The leaves of balls that arrive on some boards at 6.5 to 7.7 m/s, spread evenly over some angles."""
    rows = random_rows(1_000_000, speeds=(72, 88))
    board, angle, speed = arrivals(rows).T

    def leaves(boards, angles=(0, 5)):
        wanted = (board >= boards[0]) & (board < boards[1]) & (speed >= 6.5) & (speed <= 7.7)
        bands = [rows[wanted & (angle >= least) & (angle < least + 0.5)] for least in np.arange(*angles, 0.5)]
        count = min(400, *map(len, bands))
        return simulate_many(np.concatenate([band[:count] for band in bands]))

    return leaves


def test_about_half_the_deliveries_within_a_notch_of_the_starting_line_strike():
    steps = product((-1, 0, 1), repeat=4)
    rows = [row_of(Delivery.from_notches(*np.add(STARTING_LINE.notches, step))) for step in steps]
    assert 0.4 <= np.mean(simulate_many(rows) == STRIKE) <= 0.6


def test_a_hook_carries_the_pocket_far_better_than_a_straight_ball(leaves_from):
    hooking = np.mean(leaves_from(POCKET, angles=(3.5, 6)) == STRIKE)
    straight = np.mean(leaves_from(POCKET, angles=(-0.5, 0.5)) == STRIKE)
    assert 0.7 <= hooking <= 0.9
    assert straight <= hooking - 0.25


def test_strikes_fall_away_on_both_sides_of_the_pocket_with_no_hole(leaves_from):
    rates = [
        np.mean(leaves_from((board - 0.25, board + 0.25)) == STRIKE) for board in np.arange(16, 19.5, 0.5)
    ]
    best = np.argmax(rates)
    assert 0 < best < len(rates) - 1
    assert (np.diff(rates[: best + 1]) > 0).all()
    assert (np.diff(rates[best:]) < 0).all()


def test_the_commonest_leave_from_the_pocket_is_the_ten(leaves_from):
    leaves = leaves_from(POCKET)
    assert Counter(leaves[leaves != STRIKE]).most_common(1)[0][0] == leave(10)


@pytest.mark.parametrize("pin", [4, 7, 8, 9])
def test_a_ball_near_the_pocket_sometimes_leaves_one_of_these_alone(leaves_from, pin):
    assert np.mean(leaves_from((15.5, 19.5)) == leave(pin)) >= 0.01


def test_a_head_on_hit_seldom_strikes_and_usually_splits(leaves_from):
    leaves = leaves_from((19.4, 20.6))
    assert np.mean(leaves == STRIKE) < 0.1
    assert np.mean([TEN_PIN.is_split(PinSet(int(bits))) for bits in leaves]) > 0.5


@pytest.mark.parametrize("pins", [(5,), (2, 4, 5, 8)])
def test_a_light_hit_often_leaves_the_five_or_the_bucket(leaves_from, pins):
    assert np.mean(leaves_from((15, 16)) == leave(*pins)) > 0.1


def test_a_delivery_picked_blindly_seldom_strikes_and_may_leave_almost_anything():
    leaves = simulate_many(random_rows(50_000))
    assert 0.015 <= np.mean(leaves == STRIKE) <= 0.03
    assert len(set(leaves)) > 100


def test_the_baby_split_is_makeable():
    leaves = simulate_many(random_rows(20_000), Rack.of(3, 10))
    assert 0.25 <= np.mean(leaves[leaves != leave(3, 10)] == STRIKE) <= 0.55
