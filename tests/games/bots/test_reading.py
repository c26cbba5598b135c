from dataclasses import replace

import pytest

from games.bots import Sighting
from games.bots.reading import moved_with_the_oil
from physics import PATTERNS, STARTING_LINE, Arrival, Delivery, Rack, simulate

pytestmark = pytest.mark.slow

HOUSE = PATTERNS["house"]
wearing = pytest.mark.parametrize("pattern", [HOUSE, PATTERNS["sport"]], ids=lambda pattern: pattern.name)


def seen_on(board, delivery=STARTING_LINE):
    return [Sighting(delivery, Arrival(board, angle_deg=4.5, speed_m_s=7.0))]


def test_a_bot_that_has_seen_nothing_bowls_its_usual_line():
    assert moved_with_the_oil(STARTING_LINE, HOUSE, []) == STARTING_LINE


@pytest.mark.parametrize(("seen", "allowed_for"), [(20.5, 14.5), (14.5, 20.5)])
def test_a_bot_allows_for_where_its_last_ball_went(seen, allowed_for):
    moved = moved_with_the_oil(STARTING_LINE, HOUSE, seen_on(seen))
    worn = HOUSE.typical.after([STARTING_LINE])
    assert simulate(moved, lane=worn).arrival.board == pytest.approx(allowed_for, abs=0.6)


@wearing
def test_after_one_ball_a_bot_stays_in_the_pocket_all_game(pattern):
    for key in range(10):
        lane, seen = pattern.lay(f"key {key}", 0), []
        for _ in range(12):
            line = moved_with_the_oil(STARTING_LINE, pattern, seen)
            outcome = simulate(line, lane=lane)
            lane, seen = outcome.lane, [*seen, Sighting(line, outcome.arrival)]
        assert all(16.5 <= ball.arrival.board <= 18.5 for ball in seen[1:])


def test_a_gutter_ball_shows_nothing_of_the_lane():
    gutter = Sighting(Delivery(20, 39, 8.0, 72), arrival=None)
    assert moved_with_the_oil(STARTING_LINE, HOUSE, [gutter]) == STARTING_LINE


def test_a_first_spare_allows_for_the_tilt_that_the_strike_ball_showed():
    at_the_ten = Delivery(34, 22.5, 8.5, 0)
    tilted = replace(HOUSE.typical, grip=replace(HOUSE.typical.grip, tilt_m_s2=0.03))
    first = simulate(STARTING_LINE, lane=tilted)
    moved = moved_with_the_oil(at_the_ten, HOUSE, [Sighting(STARTING_LINE, first.arrival)])
    # 11.5 boards from the stance to the arrows make 28.75 to the pins.
    assert simulate(moved, Rack.of(10), first.lane).arrival.board == pytest.approx(5.25, abs=1)


def test_a_move_stops_at_the_edge_of_the_lane():
    edge = Delivery(1, 7.5, 8.5, 0)
    assert moved_with_the_oil(edge, HOUSE, seen_on(12, edge)).target > edge.target
