"""The line that is set when a bowler taps a pin: a straight ball across the lane, with room for a miss.

The lines come from the published pattern alone, so they say nothing of a seat's own lane.
"""

from dataclasses import replace
from functools import cache
from itertools import product

import numpy as np

from games.releases.lines import starting_line
from games.releases.misses import averaged_over, miss_odds
from physics import (
    CONTROLS,
    FULL_RACK,
    Delivery,
    DeliveryJson,
    Hand,
    Kit,
    Lane,
    Pattern,
    Pin,
    Rack,
    simulate_many,
)
from physics.mirror import OPPOSITE_PIN

_STANCE, _TARGET, _, _ = CONTROLS
_TARGETS = tuple(_TARGET.settings.values())
_MIDDLE_BOARD = (_STANCE.least + _STANCE.most) / 2
# For a corner pin the bowler stands this far from the middle, on the other side. It is less for other pins.
_CROSS_LANE_BOARDS = 13
_CORNER_X_MM = max(pin.x_mm for pin in FULL_RACK.pins)
# A notch of target is over a board at the pins. Moving the feet a little finds the lines in between.
_STANCE_STEPS = (0, 1, -1, 2, -2)
# A quick ball gives a lane less time to draw it aside.
_SPEED_M_S = 9.0
_FIRST_BALLS_OF_A_GAME = 10


def spare_line_at(pin: int, kit: Kit, pattern: Pattern, hand: Hand) -> Delivery:
    return _right_handed_lines(kit, pattern)[pin if hand is Hand.RIGHT else OPPOSITE_PIN[pin]]


def spare_lines_json(kit: Kit, pattern: Pattern) -> dict[str, dict[int, DeliveryJson]]:
    """List each hand's line for every pin, for a page."""
    return {
        hand.value: {
            pin.number: spare_line_at(pin.number, kit, pattern, hand).as_json() for pin in FULL_RACK.pins
        }
        for hand in Hand
    }


@cache
def _right_handed_lines(kit: Kit, pattern: Pattern) -> dict[int, Delivery]:
    lanes = _range_of_lanes(pattern, starting_line(kit, pattern, by_hand=True))
    return {pin.number: _roomiest_line(pin, lanes) for pin in FULL_RACK.pins}


def _range_of_lanes(pattern: Pattern, first_ball: Delivery) -> list[Lane]:
    """Return the typical lane, and the two that draw a straight ball furthest either way during a game."""
    typical = pattern.typical
    outward, inward = (
        replace(typical, grip=replace(typical.grip, tilt_m_s2=side * pattern.leeway.tilt_m_s2))
        for side in (-1, 1)
    )
    return [typical, outward, inward.after([first_ball] * _FIRST_BALLS_OF_A_GAME)]


def _roomiest_line(pin: Pin, lanes: list[Lane]) -> Delivery:
    """Of the lines that take the pin on the most of these lanes, find the one that a hand misses least."""
    across = round(_MIDDLE_BOARD + _CROSS_LANE_BOARDS * pin.x_mm / _CORNER_X_MM)
    stances = [across + step * _STANCE.notch for step in _STANCE_STEPS]
    lines = np.array(list(product(stances, _TARGETS, [_SPEED_M_S], [0])))
    hits = np.mean([simulate_many(lines, Rack((pin,)), lane, threads=1) == 0 for lane in lanes], axis=0)
    chances = averaged_over(miss_odds(), hits.reshape(len(stances), -1)).ravel()
    # Rounded, so that the last bit of a sum cannot settle a tie one way here and another way there.
    return Delivery(*lines[np.where(hits == hits.max(), chances, 0).round(6).argmax()])
