"""What must hold of every ball, seen in the core's own numbers at each contact and step."""

from itertools import combinations, pairwise

import pytest
from hypothesis import example, given

from physics import CLASSIC, FULL_RACK, STARTING_LINE, Delivery, Rack, _core, simulate
from tests.physics.samples import deliveries, lanes, quickly, racks

pytestmark = pytest.mark.slow

BALL = 0
BUILD = CLASSIC.build
EDGE_M = BUILD.lane_width_m / 2
# Two pins may be set this far into each other, since a rack is in whole millimetres.
ROUNDING_M = 0.002
NOISE = 1e-6
OFF_THE_CUSHION = (Delivery(29.5, 15.5, 9.2, 24), Rack.of(7, 10), CLASSIC)


def any_ball(test):
    test = example(STARTING_LINE, FULL_RACK, CLASSIC)(example(*OFF_THE_CUSHION)(test))
    return quickly(given(deliveries(), racks(), lanes())(test))


def watch(delivery, rack, lane):
    """Each moment's name and time, and each body's place and velocity as complex numbers."""
    return [
        (name, time_s, {body: (complex(x, y), complex(vx, vy)) for body, x, y, vx, vy, *_ in bodies})
        for name, time_s, bodies in _core.watch(lane, rack.pins, delivery.row)
    ]


def collisions(moments):
    return [
        (before, after) for (_, _, before), (name, _, after) in pairwise(moments) if name == "after contact"
    ]


def mass_kg(body):
    return BUILD.ball_kg if body == BALL else BUILD.pin_kg


def energy_j(bodies):
    return sum(mass_kg(body) * abs(velocity) ** 2 / 2 for body, (_, velocity) in bodies.items())


def nearest_m(start, end):
    """How near a straight line from start to end comes to zero."""
    way = end - start
    return abs(start + way * min(1, max(0, -(start / way).real))) if way else abs(start)


@any_ball
def test_no_ball_or_belly_passes_through_another(delivery, rack, lane):
    for (_, _, start), (_, _, end) in pairwise(watch(delivery, rack, lane)):
        for one, other in combinations(sorted(end), 2):
            apart_m = nearest_m(start[one][0] - start[other][0], end[one][0] - end[other][0])
            radius_m = BUILD.ball_radius_m if one == BALL else BUILD.pin_radius_m - ROUNDING_M
            assert apart_m >= radius_m + BUILD.pin_radius_m - NOISE


@any_ball
def test_nothing_passes_through_a_kickback_or_the_cushion(delivery, rack, lane):
    for _, _, bodies in watch(delivery, rack, lane):
        for body, (place, _) in bodies.items():
            radius_m = BUILD.ball_radius_m if body == BALL else BUILD.pin_radius_m
            assert abs(place.real) + radius_m <= EDGE_M + BUILD.gutter_width_m + NOISE
            assert place.imag + radius_m <= lane.pin_action.cushion_y_m + NOISE


def test_the_seven_ten_example_reaches_the_cushion_and_converts():
    moments = watch(*OFF_THE_CUSHION)
    deepest_m = max(bodies[pin][0].imag for _, _, bodies in moments for pin in bodies if pin != BALL)
    assert deepest_m + BUILD.pin_radius_m == pytest.approx(CLASSIC.pin_action.cushion_y_m)
    assert not simulate(*OFF_THE_CUSHION).standing


@any_ball
def test_no_collision_adds_energy(delivery, rack, lane):
    for before, after in collisions(watch(delivery, rack, lane)):
        assert energy_j(after) <= energy_j(before) + 1e-9


@any_ball
def test_two_bodies_that_collide_keep_their_momentum(delivery, rack, lane):
    for before, after in collisions(watch(delivery, rack, lane)):
        changes = [mass_kg(body) * (after[body][1] - before[body][1]) for body in after]
        assert sum(map(bool, changes)) < 2 or abs(sum(changes)) < NOISE


def test_the_first_collision_loses_the_energy_that_its_restitution_says():
    before, after = collisions(watch(Delivery(20, 20, 8.0, 0), FULL_RACK, CLASSIC))[0]
    lost_share = (1 - CLASSIC.pin_action.ball_restitution**2) * 3.5 / (16 + 3.5)
    assert energy_j(after) == pytest.approx((1 - lost_share) * energy_j(before))


@any_ball
def test_a_gutter_ball_touches_nothing(delivery, rack, lane):
    outcome = simulate(delivery, rack, lane)
    if outcome.arrival is None or outcome.recording["gutter_ms"]:
        assert (outcome.rack, outcome.recording["pins"], outcome.recording["knocks"]) == (rack, [], [])


@any_ball
def test_every_ball_ends_by_itself(delivery, rack, lane):
    for _, end_s, bodies in watch(delivery, rack, lane)[-1:]:
        assert BALL not in bodies
        # The core would give up five seconds after the ball reaches the deck.
        assert end_s - watch(delivery, rack, lane)[0][1] < 4
    recording = simulate(delivery, rack, lane).recording
    assert recording["ball"][-1][2] > BUILD.pit_y_m * 1000
    assert recording["duration_ms"] < 8000
