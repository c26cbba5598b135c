"""The lane in whole millimetres: where the pins are set, and what a page needs to draw it."""

from math import sqrt
from typing import TypedDict

from physics.delivery import BOARDS
from physics.lanes import TEN_PIN_BUILD, Build

PIN_ROWS = 4


class Measures(TypedDict):
    kit: str
    lane_width: int
    boards: int
    gutter_width: int
    stance_y: int
    arrows_y: int
    head_pin_y: int
    pit_y: int
    kickback_x: int
    ball_radius: int
    pin_radius: int
    pin_height: int
    spots: list[list[int]]


def _mm(metres: float) -> int:
    return round(metres * 1000)


def spots(build: Build) -> list[list[int]]:
    """Each pin's number, x and y. Pins are numbered row by row, from the bowler's left."""
    spacing_m = build.pin_spacing_m
    places = [
        ((across - row / 2) * spacing_m, build.head_pin_y_m + row * spacing_m * sqrt(3) / 2)
        for row in range(PIN_ROWS)
        for across in range(row + 1)
    ]
    return [[pin, _mm(x_m), _mm(y_m)] for pin, (x_m, y_m) in enumerate(places, start=1)]


def measure(kit: str, build: Build) -> Measures:
    return Measures(
        kit=kit,
        lane_width=_mm(build.lane_width_m),
        boards=BOARDS,
        gutter_width=_mm(build.gutter_width_m),
        stance_y=_mm(build.stance_y_m),
        arrows_y=_mm(build.arrows_y_m),
        head_pin_y=_mm(build.head_pin_y_m),
        pit_y=_mm(build.pit_y_m),
        kickback_x=_mm(build.lane_width_m / 2 + build.gutter_width_m),
        ball_radius=_mm(build.ball_radius_m),
        pin_radius=_mm(build.pin_radius_m),
        pin_height=_mm(build.pin_height_m),
        spots=spots(build),
    )


MEASURES = measure("ten-pin", TEN_PIN_BUILD)
