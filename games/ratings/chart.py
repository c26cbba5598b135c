"""Where the marks of a trend go, in the units of its picture."""

from typing import NamedTuple

LEFT, RIGHT, TOP, BOTTOM = 40, 350, 12, 148
PINS_A_STEP = 20


class Chart(NamedTuple):
    rules: list[tuple[int, float]]  # a score, and its height
    games: list[tuple[float, float]]
    averages: list[tuple[float, float]]


def chart_of(trend: list[dict[str, float]]) -> Chart | None:
    if len(trend) < 2:
        return None
    scores = [score for game in trend for score in game.values()]
    low = int(min(scores) // PINS_A_STEP) * PINS_A_STEP
    high = max(-int(-max(scores) // PINS_A_STEP) * PINS_A_STEP, low + PINS_A_STEP)

    def height(score: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * (score - low) / (high - low), 1)

    def points(figure: str) -> list[tuple[float, float]]:
        step = (RIGHT - LEFT) / (len(trend) - 1)
        return [(round(LEFT + step * index, 1), height(game[figure])) for index, game in enumerate(trend)]

    rules = [(score, height(score)) for score in (low, (low + high) // 2, high)]
    return Chart(rules, points("total"), points("average"))
