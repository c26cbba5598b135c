"""Holds the deliveries that the guide recommends, and draws its diagrams by bowling them in the engine."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

from django.utils.formats import number_format
from django.utils.translation import pgettext_lazy

from games.players.models import SpeedUnit
from games.players.preferences import ONE_M_S_IN, BowlingPreferences
from games.releases import Release, Throw, starting_line
from physics import (
    CLASSIC,
    CONTROLS,
    FULL_RACK,
    KITS,
    MEASURES,
    PATTERNS,
    STARTING_LINE,
    Delivery,
    Hand,
    Lane,
    Rack,
    simulate,
)
from physics.mirror import OPPOSITE_PIN

START = STARTING_LINE
SLOWER = replace(START, speed=7.5)
FASTER = replace(START, speed=8.5)

SAFE = starting_line(KITS["ten-pin"], PATTERNS["house"], by_hand=True)
LEANS = Release(lean_deg=-7), Release(lean_deg=7)

AT_CANDLEPINS = KITS["candlepin"].starting_line
AT_DUCKPINS = KITS["duckpin"].starting_line

# The near side of the lane is the side of the bowling hand. A right-hander's near corner is the 10 pin.
AT_THE_NEAR_CORNER = Delivery(stance=30, target=20, speed=8.0, hook=0)
AT_THE_FAR_CORNER = Delivery(stance=10, target=20, speed=8.0, hook=0)
SIDES = {Hand.RIGHT: pgettext_lazy("side", "right"), Hand.LEFT: pgettext_lazy("side", "left")}

# A lane is seventeen times as long as it is wide, which no page has room for.
FORESHORTENING = 7
ARROW_BOARDS = range(5, 36, 5)
BOARD_MM = MEASURES["lane_width"] / MEASURES["boards"]

Point = tuple[int, int]


@dataclass(frozen=True, slots=True)
class DrawnPin:
    number: int
    at: Point
    stands: bool


@dataclass(frozen=True, slots=True)
class Diagram:
    """Pins and balls' paths from above, in millimetres, with y growing toward the bowler as in SVG."""

    pins: list[DrawnPin]
    lines: list[list[Point]]


def context_for(reader: BowlingPreferences) -> dict[str, object]:
    """Gather what the guide's templates show, for this reader's hand and unit of speed."""
    hand, controls = reader.hand, {control.name: control for control in CONTROLS}
    lines = {"start": START, "safe": SAFE, "candlepin": AT_CANDLEPINS, "duckpin": AT_DUCKPINS}
    lines |= {"near_corner": AT_THE_NEAR_CORNER, "far_corner": AT_THE_FAR_CORNER}
    speeds = {name: line.speed for name, line in lines.items()}
    speeds |= {"slower": SLOWER.speed, "faster": FASTER.speed}
    speeds |= {"least": controls["speed"].least, "most": controls["speed"].most}
    return {
        "reader": reader,
        "units": list(SpeedUnit),
        "controls": controls,
        "lines": lines,
        "speeds": {name: _speed_in_words(m_s, reader.speed_unit) for name, m_s in speeds.items()},
        "near": SIDES[hand],
        "far": next(side for other, side in SIDES.items() if other is not hand),
        "pocket_pin": _pin_for(hand, 3),
        "near_pin": _pin_for(hand, 10),
        "far_pin": _pin_for(hand, 7),
        "diagrams": diagrams(hand),
        "lanes": list(PATTERNS),
    }


@cache
def diagrams(hand: Hand) -> dict[str, object]:
    classic, house = CLASSIC.for_hand(hand), PATTERNS["house"].typical.for_hand(hand)
    leaning = (Throw(SAFE, release).delivery(hand) for release in LEANS)
    return {
        "lane": _lane_markings(hand),
        "pocket": _diagram(_from_head_pin, classic, FULL_RACK, START),
        "start": _diagram(_foreshortened, classic, FULL_RACK, START),
        "safe": _diagram(_foreshortened, house, FULL_RACK, SAFE),
        "lean": _diagram(_foreshortened, house, FULL_RACK, *leaning),
        "speed": _diagram(_foreshortened, classic, FULL_RACK, SLOWER, FASTER),
        "spare": _diagram(_foreshortened, classic, Rack.of(_pin_for(hand, 10)), AT_THE_NEAR_CORNER),
        "split": _diagram(_from_head_pin, classic, Rack.of(7, 10), AT_THE_FAR_CORNER),
    }


def _pin_for(hand: Hand, right_handers_pin: int) -> int:
    return right_handers_pin if hand is Hand.RIGHT else OPPOSITE_PIN[right_handers_pin]


def _speed_in_words(m_s: float, unit: SpeedUnit) -> str:
    return f"{number_format(round(m_s * ONE_M_S_IN[unit], 1), 1)}\N{NO-BREAK SPACE}{unit.label}"


def _lane_markings(hand: Hand) -> dict[str, object]:
    arrows = {board: hand.side * _x_of_board(board) for board in ARROW_BOARDS}
    return {
        "left": _x_of_board(MEASURES["boards"] + 0.5),
        "width": round(MEASURES["lane_width"]),
        "arrows": [(board, _foreshortened(x, MEASURES["arrows_y"])) for board, x in arrows.items()],
    }


def _diagram(place: Callable[[float, float], Point], lane: Lane, rack: Rack, *balls: Delivery) -> Diagram:
    pins = [DrawnPin(pin, place(x, y), pin in rack.standing) for pin, x, y in MEASURES["spots"]]
    return Diagram(pins, [[place(x, y) for x, y in _way_to_the_pins(each, rack, lane)] for each in balls])


def _way_to_the_pins(delivery: Delivery, rack: Rack, lane: Lane) -> list[tuple[float, float]]:
    recording = simulate(delivery, rack, lane).recording
    until_ms = recording["hit_ms"] or recording["duration_ms"]
    stance = (lane.hand.side * _x_of_board(delivery.stance), MEASURES["stance_y"])
    return [stance, *((x, y) for at_ms, x, y in recording["ball"] if at_ms <= until_ms)]


def _x_of_board(board: float) -> int:
    centre_board = (MEASURES["boards"] + 1) / 2
    return round((centre_board - board) * BOARD_MM)


def _foreshortened(x: float, y: float) -> Point:
    return round(x), round(-y / FORESHORTENING)


def _from_head_pin(x: float, y: float) -> Point:
    return round(x), round(MEASURES["head_pin_y"] - y)
