"""The shapes of a pattern's picture, which `figures/oil.html` draws for a right-hander and may then mirror.

The lane is seen from above, with the foul line at the foot. It is drawn about nine times too wide.
"""

from typing import NamedTuple

from physics import FULL_RACK, MEASURES, Delivery, Lane, Pattern, Rack, simulate
from physics.lanes import FOOT_M

BOARD_WIDTH, FOOT_HEIGHT = 2, 2
WIDTH, FOUL_LINE_Y = MEASURES["boards"] * BOARD_WIDTH, 140
# One faint layer covers the boards that are slicker than each of these, so deeper oil looks darker.
_FRICTIONS = (0.005, 0.02, 0.05, 0.08, 0.11, 0.14, 0.17)
_HEAD_PIN_FT = 60
# The rows of pins would touch if they were drawn to the lane's scale.
_DECK_STRETCH = 3

Point = tuple[float, float]


class OilPicture(NamedTuple):
    layers: list[list[Point]]
    path: list[Point]
    pins: list[Point]


def picture_of(pattern: Pattern, line: Delivery) -> OilPicture:
    """Draw the typical lane, which is public, and the path of this line on it."""
    lane = pattern.typical
    ball = simulate(line, Rack.of(1), lane).recording["ball"]
    return OilPicture(
        layers=[_slicker_than(each, lane) for each in _FRICTIONS if each > lane.grip.oiled_friction],
        path=[_point(x_mm, _feet(y_mm)) for _, x_mm, y_mm in ball if _feet(y_mm) < _HEAD_PIN_FT],
        pins=[
            _point(pin.x_mm, _HEAD_PIN_FT + _DECK_STRETCH * (_feet(pin.y_mm) - _HEAD_PIN_FT))
            for pin in FULL_RACK.pins
        ],
    )


def _slicker_than(friction: float, lane: Lane) -> list[Point]:
    """Outline the part of the lane that has less friction than this, from board 1 across to board 39."""
    grip = lane.grip
    if friction >= grip.dry_friction:
        return [(0, FOUL_LINE_Y), (0, 0), (WIDTH, 0), (WIDTH, FOUL_LINE_Y)]
    into_taper_m = grip.taper_m * (friction - grip.oiled_friction) / (grip.dry_friction - grip.oiled_friction)
    heights = [_height((grip.oil_ends_m - short_m + into_taper_m) / FOOT_M) for short_m in lane.oil.short_m]
    edge = [(WIDTH - BOARD_WIDTH * (board + 0.5), height) for board, height in enumerate(heights)]
    return [(WIDTH, FOUL_LINE_Y), (WIDTH, heights[0]), *edge, (0, heights[-1]), (0, FOUL_LINE_Y)]


def _feet(length_mm: float) -> float:
    return length_mm / 1000 / FOOT_M


def _height(feet: float) -> float:
    return round(FOUL_LINE_Y - FOOT_HEIGHT * feet, 1)


def _point(x_mm: float, feet: float) -> Point:
    return round(WIDTH * (0.5 + x_mm / MEASURES["lane_width"]), 1), _height(feet)
