"""The laws again, for light balls and for pins that have a length and turn."""

from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np
import pytest
from hypothesis import given

from physics import Rack, _core, simulate, simulate_many
from tests.physics.samples import pins_in, quickly, small_balls

pytestmark = pytest.mark.slow

BALL = 0
# Places are rounded to the millimetre, and a touch is found to about as much.
SLACK_M = 0.004
ALONG_A_SPINE = np.linspace(-1, 1, 41)


class Seen(NamedTuple):
    place: complex
    velocity: complex
    to_its_end: complex
    spin_rad_s: float
    growth_m_s: float


def any_small_ball(test):
    return quickly(given(small_balls())(test))


def watch(delivery, rack, lane):
    def seen(x, y, vx, vy, end_x, end_y, *turning):
        return Seen(complex(x, y), complex(vx, vy), complex(end_x, end_y), *turning)

    return [
        (name, time_s, {body: seen(*facts) for body, *facts in bodies})
        for name, time_s, bodies in _core.watch(lane, rack.rows, delivery.row)
    ]


def collisions(ball):
    moments = pairwise(watch(*ball))
    return [(before, after) for (_, _, before), (name, _, after) in moments if name == "after contact"]


def radius_m(build, body):
    return build.ball_radius_m if body == BALL else build.pin_radius_m


def mass_kg(build, body):
    return build.ball_kg if body == BALL else build.pin_kg


def energy_j(build, bodies):
    cylinder_m2 = (build.pin_height_m**2 + 3 * build.pin_radius_m**2) / 12
    return sum(
        mass_kg(build, body) * (abs(seen.velocity) ** 2 + cylinder_m2 * seen.spin_rad_s**2) / 2
        for body, seen in bodies.items()
    )


def spines_apart_m(one, other):
    """By brute force, between points 8 mm apart along each."""
    points, others = (seen.place + seen.to_its_end * ALONG_A_SPINE for seen in (one, other))
    return abs(points[:, None] - others).min()


@any_small_ball
def test_nothing_sinks_into_a_pin_standing_or_lying(ball):
    build = ball[2].build
    for name, _, bodies in watch(*ball):
        for one, other in combinations(bodies, 2) if name != "after contact" else ():
            least_m = radius_m(build, one) + radius_m(build, other) - SLACK_M
            a, b = bodies[one], bodies[other]
            if abs(a.place - b.place) < least_m + abs(a.to_its_end) + abs(b.to_its_end):
                assert spines_apart_m(a, b) >= least_m


@any_small_ball
def test_neither_end_of_a_pin_passes_through_a_kickback(ball):
    build = ball[2].build
    for _, _, bodies in watch(*ball):
        for body, seen in bodies.items():
            furthest_m = abs(seen.place.real) + abs(seen.to_its_end.real) + radius_m(build, body)
            assert furthest_m <= build.lane_width_m / 2 + build.gutter_width_m + SLACK_M


@any_small_ball
def test_no_collision_adds_energy_but_that_of_a_pin_still_falling(ball):
    build = ball[2].build
    for before, after in collisions(ball):
        if not any(before[body].growth_m_s for body in after if after[body] != before[body]):
            assert energy_j(build, after) <= energy_j(build, before) + 1e-9


@any_small_ball
def test_two_bodies_that_collide_keep_their_momentum(ball):
    build = ball[2].build
    for before, after in collisions(ball):
        changes = [mass_kg(build, body) * (after[body].velocity - before[body].velocity) for body in after]
        assert sum(map(bool, changes)) < 2 or abs(sum(changes)) < 1e-6


@any_small_ball
def test_every_ball_ends_by_itself(ball):
    for _, _, bodies in watch(*ball)[-1:]:
        # Friction takes 0.19 m/s in the step that is ending.
        assert all(abs(seen.velocity) < 0.2 for body, seen in bodies.items() if body != BALL)
    assert simulate(*ball).recording["duration_ms"] < 9000


@any_small_ball
def test_one_ball_and_a_batch_agree(ball):
    delivery, rack, lane = ball
    assert pins_in(simulate_many([delivery.row], rack, lane)[0]) == simulate(*ball).standing


@any_small_ball
def test_what_one_ball_leaves_survives_json_and_can_be_bowled_at(ball):
    outcome = simulate(*ball)
    assert Rack.from_json(outcome.rack.as_json()) == outcome.rack
    assert simulate(ball[0], outcome.rack, outcome.lane).standing <= outcome.standing <= ball[1].standing


@any_small_ball
def test_a_lane_wears_alike_with_pins_or_without(ball):
    delivery, _, lane = ball
    assert simulate(*ball).lane == lane.after([delivery])
    assert (lane.after([delivery]) != lane) == (lane.name != "classic")
