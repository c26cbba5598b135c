"""Holds the deliveries that the guide recommends, and draws its diagrams by bowling them in the engine."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

from physics import FULL_RACK, KITS, MEASURES, STARTING_LINE, Delivery, Rack, simulate

START = STARTING_LINE
SLOWER = replace(START, speed=7.5)
FASTER = replace(START, speed=8.5)

AT_CANDLEPINS = KITS["candlepin"].starting_line
AT_DUCKPINS = KITS["duckpin"].starting_line

AT_THE_TEN = Delivery(stance=30, target=20, speed=8.0, hook=0)
AT_THE_SEVEN = Delivery(stance=10, target=20, speed=8.0, hook=0)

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


@cache
def diagrams() -> dict[str, object]:
    return {
        "lane": _lane_markings(),
        "pocket": _diagram(_from_head_pin, FULL_RACK, START),
        "start": _diagram(_foreshortened, FULL_RACK, START),
        "speed": _diagram(_foreshortened, FULL_RACK, SLOWER, FASTER),
        "spare": _diagram(_foreshortened, Rack.of(10), AT_THE_TEN),
        "split": _diagram(_from_head_pin, Rack.of(7, 10), AT_THE_SEVEN),
    }


def _lane_markings() -> dict[str, object]:
    return {
        "left": _x_of_board(MEASURES["boards"] + 0.5),
        "width": round(MEASURES["lane_width"]),
        "arrows": [
            (board, _foreshortened(_x_of_board(board), MEASURES["arrows_y"])) for board in ARROW_BOARDS
        ],
    }


def _diagram(place: Callable[[float, float], Point], rack: Rack, *deliveries: Delivery) -> Diagram:
    pins = [DrawnPin(pin, place(x, y), pin in rack.standing) for pin, x, y in MEASURES["spots"]]
    return Diagram(pins, [[place(x, y) for x, y in _way_to_the_pins(each, rack)] for each in deliveries])


def _way_to_the_pins(delivery: Delivery, rack: Rack) -> list[tuple[float, float]]:
    recording = simulate(delivery, rack).recording
    until_ms = recording["hit_ms"] or recording["duration_ms"]
    stance = (_x_of_board(delivery.stance), MEASURES["stance_y"])
    return [stance, *((x, y) for at_ms, x, y in recording["ball"] if at_ms <= until_ms)]


def _x_of_board(board: float) -> int:
    centre_board = (MEASURES["boards"] + 1) / 2
    return round((centre_board - board) * BOARD_MM)


def _foreshortened(x: float, y: float) -> Point:
    return round(x), round(-y / FORESHORTENING)


def _from_head_pin(x: float, y: float) -> Point:
    return round(x), round(MEASURES["head_pin_y"] - y)
