from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from physics import CLASSIC, FULL_RACK, PATTERNS, STARTING_LINE, arrivals, simulate, simulate_many
from physics.lanes import FOOT_M

HOUSE, SPORT = PATTERNS["house"], PATTERNS["sport"]
wearing = pytest.mark.parametrize("pattern", [HOUSE, SPORT], ids=lambda pattern: pattern.name)


def laid(pattern, count=200):
    return [pattern.lay(f"key {number}", 0) for number in range(count)]


def board_at_pins(line, lane):
    return simulate(line, lane=lane).arrival.board


def test_classic_is_the_same_for_everybody_and_never_wears():
    assert PATTERNS["classic"].lay("any key", 3) == CLASSIC
    assert [name for name, pattern in PATTERNS.items() if not pattern.wears] == ["classic"]


@wearing
def test_a_lane_is_laid_by_its_key_and_its_seat(pattern):
    assert pattern.lay("key", 0) == pattern.lay("key", 0)
    assert len({pattern.lay(key, seat) for key, seat in product(("key", "other"), range(4))}) == 8


@pytest.mark.parametrize(
    ("name", "oil_ft", "share", "leeway"),
    [
        ("house", 31.75, 0.035, (1.25, 0.01, 0.03)),
        ("sport", 30, 0.035, (1.25, 0.01, 0.03)),
        ("short", 26, 0.035, (1.25, 0.01, 0.03)),
        ("long", 43, 0.035, (1.25, 0.01, 0.03)),
        ("dry", 31, 0.05, (1.25, 0.01, 0.03)),
        ("heavy", 36, 0.035, (1.25, 0.01, 0.03)),
        ("reverse", 42, 0.035, (1.25, 0.01, 0.03)),
        ("badlands", 38, 0.07, (2.5, 0.035, 0.03)),
    ],
)
def test_lanes_fill_the_stated_bounds_and_stay_within_them(name, oil_ft, share, leeway):
    pattern = PATTERNS[name]
    draws = np.array(
        [(lane.grip.oil_ends_m / FOOT_M, lane.wear.share, lane.grip.tilt_m_s2) for lane in laid(pattern)]
    )
    shares_of_leeway = (draws - (oil_ft, share, 0)) / leeway
    assert np.abs(shares_of_leeway).max() <= 1
    assert (shares_of_leeway.min(axis=0) < -0.9).all()
    assert (shares_of_leeway.max(axis=0) > 0.9).all()


def test_house_is_shorter_at_the_edges_and_sport_is_flat():
    house = dict(HOUSE.outline)
    assert (house[1], house[20], house[39]) == (8763, 9677, 8763)  # 28.75 ft and 31.75 ft
    assert SPORT.outline == [[board, 9144] for board in range(1, 40)]


def test_the_oil_runs_evenly_between_the_boards_that_a_pattern_names():
    short = dict(PATTERNS["short"].outline)  # in mm: 18 ft at the edges, 22 ft, and 26 ft
    assert [short[board] for board in (1, 6, 11, 20, 39)] == [5486, 6706, 7925, 7925, 5486]


@wearing
def test_the_starting_line_strikes_on_the_typical_lane(pattern):
    assert 16.5 <= board_at_pins(STARTING_LINE, pattern.typical) <= 18.5
    assert not simulate(STARTING_LINE, lane=pattern.typical).standing


@wearing
def test_the_starting_line_is_a_fair_first_ball_however_the_lane_was_laid(pattern):
    outcomes = [simulate(STARTING_LINE, lane=lane) for lane in laid(pattern)]
    off_the_pocket = np.abs([outcome.arrival.board - 17.5 for outcome in outcomes])
    assert off_the_pocket.max() < 4.5
    assert np.median(off_the_pocket) < 2
    assert np.mean([10 - len(outcome.standing) for outcome in outcomes]) > 8


@wearing
def test_the_line_that_struck_in_the_first_frame_is_high_by_the_fifth(pattern):
    struck = [lane for lane in laid(pattern) if 17 <= board_at_pins(STARTING_LINE, lane) <= 18]
    fifth = [board_at_pins(STARTING_LINE, lane.after([STARTING_LINE] * 4)) for lane in struck]
    assert len(fifth) > 20
    assert np.mean(fifth) > 19
    assert min(fifth) > 18.25


@wearing
def test_a_move_to_the_left_finds_the_pocket_again(pattern):
    worn = pattern.typical.after([STARTING_LINE] * 4)
    assert 16.5 <= board_at_pins(replace(STARTING_LINE, stance=22.5), worn) <= 18.5


def test_house_forgives_a_missed_target_more_than_sport():
    def spread_boards(pattern):
        return np.ptp(arrivals([(21, 9, 8.0, 72), (21, 11, 8.0, 72)], pattern.typical)[:, 0])

    assert spread_boards(HOUSE) < 0.8 * spread_boards(SPORT)


@wearing
def test_no_laid_lane_is_much_easier_than_another(pattern):
    lines = list(product(np.arange(16, 26.5, 0.5), np.arange(8, 12.5, 0.5), (7.8, 8.0, 8.2), (68, 72, 76)))
    lines = np.array(lines)

    def strike_rate_near_the_pocket(lane):
        near = np.abs(arrivals(lines, lane)[:, 0] - 17.5) < 2
        return (simulate_many(lines[near], FULL_RACK, lane) == 0).mean()

    rates = [strike_rate_near_the_pocket(lane) for lane in laid(pattern, 30)]
    assert max(rates) - min(rates) < 0.15
