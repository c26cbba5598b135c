"""The pins and ball in pymunk, a general physics engine, as a baseline for speed."""

from math import cos, radians, sin

import pymunk

from physics import CLASSIC, FULL_RACK, MEASURES, Arrival
from physics.lanes import FOOT_M

STEP_S = 0.001
STEPS = 1000
_BUILD, _ACTION = CLASSIC.build, CLASSIC.pin_action


class PymunkDeck:
    """A deck that is built once and reset for each ball. No Python runs inside a step.

    It has no friction with the deck, no falling pins and no run down the lane, which would only slow it.
    """

    def __init__(self) -> None:
        self.space = pymunk.Space()
        self.space.collision_slop = 0.0001
        # Two shapes rebound by the product of their elasticities.
        pin_elasticity = _ACTION.pin_restitution**0.5
        self.ball = self._disc(
            _BUILD.ball_kg, _BUILD.ball_radius_m, _ACTION.ball_restitution / pin_elasticity
        )
        self.pins = {
            pin: self._disc(_BUILD.pin_kg, _BUILD.pin_radius_m, pin_elasticity) for pin in FULL_RACK.pins
        }
        for x_m in (-MEASURES["kickback_x"] / 1000, MEASURES["kickback_x"] / 1000):
            ends = (x_m, _BUILD.head_pin_y_m - FOOT_M), (x_m, _ACTION.cushion_y_m)
            kickback = pymunk.Segment(self.space.static_body, *ends, radius=0)
            kickback.elasticity = _ACTION.kickback_restitution / pin_elasticity
            self.space.add(kickback)

    def _disc(self, kg: float, radius_m: float, elasticity: float) -> pymunk.Body:
        body = pymunk.Body(kg, pymunk.moment_for_circle(kg, 0, radius_m))
        disc = pymunk.Circle(body, radius_m)
        disc.elasticity = elasticity
        self.space.add(body, disc)
        return body

    def bowl(self, arrival: Arrival) -> int:
        """Simulate one second from a foot short of the head pin, and count the pins that moved."""
        for pin, body in self.pins.items():
            body.position, body.velocity = (pin.x_mm / 1000, pin.y_mm / 1000), (0, 0)
        angle = radians(arrival.angle_deg)
        heading = pymunk.Vec2d(-sin(angle), cos(angle))
        x_m = (20 - arrival.board) * _BUILD.lane_width_m / MEASURES["boards"]
        self.ball.position = pymunk.Vec2d(x_m, _BUILD.head_pin_y_m) - heading * (FOOT_M / heading.y)
        self.ball.velocity = heading * arrival.speed_m_s
        for _ in range(STEPS):
            self.space.step(STEP_S)
        return sum(body.velocity.length > 0 for body in self.pins.values())
