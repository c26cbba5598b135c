"""The coordinates of a profile's trend chart, in the units of its SVG."""

from collections.abc import Sequence
from math import ceil, floor
from typing import NamedTuple

from games.ratings.schemas import TrendPoint

LEFT, RIGHT, TOP, BOTTOM = 40, 350, 12, 148
PINS_A_STEP = 20


class TrendChart(NamedTuple):
    grid_lines: list[tuple[int, float]]  # a score, and its height
    games: list[tuple[float, float]]
    averages: list[tuple[float, float]]


def chart_of(trend: list[TrendPoint]) -> TrendChart | None:
    if len(trend) < 2:
        return None
    totals, averages = [game["total"] for game in trend], [game["average"] for game in trend]
    low = floor(min(*totals, *averages) / PINS_A_STEP) * PINS_A_STEP
    high = max(ceil(max(*totals, *averages) / PINS_A_STEP) * PINS_A_STEP, low + PINS_A_STEP)

    def height(score: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * (score - low) / (high - low), 1)

    def points(scores: Sequence[float]) -> list[tuple[float, float]]:
        step = (RIGHT - LEFT) / (len(scores) - 1)
        return [(round(LEFT + step * index, 1), height(score)) for index, score in enumerate(scores)]

    grid_lines = [(score, height(score)) for score in (low, (low + high) // 2, high)]
    return TrendChart(grid_lines, points(totals), points(averages))
