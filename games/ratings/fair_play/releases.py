"""A player's releases beside everybody else's: a dot for each ball, and how widely each player's vary."""

from dataclasses import dataclass
from functools import cached_property
from math import ceil
from statistics import NormalDist, median

from games.releases import Release
from games.releases.mapping import LEAN_DEG_A_PACE
from games.releases.misses import Spread

# Under this, which is about three games, a spread is too rough to judge by.
MIN_BALLS = 40
MAX_DOTS = 300
# A plot reaches this far either way from a perfect release. Anything wilder is drawn at its edge.
PLOT_DEG = 25
PLOT_UNITS_A_DEG = 4
SCALE_DEG = 15
SCALE_UNITS_A_DEG = 20


def spread_deg(releases: list[Release]) -> float:
    """How widely these releases vary in lean and pace together, in degrees of lean."""
    leans, paces = [each.lean_deg for each in releases], [each.pace for each in releases]
    return Spread(_deviation(leans), _deviation(paces), bend_deg=0).outward_deg


def _deviation(values: list[float]) -> float:
    """Estimate a standard deviation from medians, so that a few wild balls cannot hide a perfect rest."""
    middle = median(values)
    return median(abs(value - middle) for value in values) / NormalDist().inv_cdf(0.75)


def dots_of(releases: list[Release]) -> list[tuple[int, int]]:
    """Place an even sample of the releases on a plot whose middle is 0, 0. A quicker one is higher."""
    sample = releases[:: ceil(len(releases) / MAX_DOTS) or 1]
    return [(_on_plot(each.lean_deg), -_on_plot(LEAN_DEG_A_PACE * each.pace)) for each in sample]


def _on_plot(degrees: float) -> int:
    return round(PLOT_UNITS_A_DEG * min(max(degrees, -PLOT_DEG), PLOT_DEG))


def on_scale(degrees: float) -> int:
    return round(SCALE_UNITS_A_DEG * min(degrees, SCALE_DEG))


@dataclass(frozen=True)
class ReleaseComparison:
    """`own` has at least one release, and `others` has a list for each other player."""

    own: list[Release]
    others: list[list[Release]]

    ticks = tuple((degrees, on_scale(degrees)) for degrees in range(0, SCALE_DEG + 1, 3))

    @cached_property
    def spread(self) -> float:
        return spread_deg(self.own)

    @cached_property
    def other_spreads(self) -> list[float]:
        return sorted(spread_deg(releases) for releases in self.others if len(releases) >= MIN_BALLS)

    @property
    def has_too_few_balls(self) -> bool:
        return len(self.own) < MIN_BALLS

    @property
    def own_dots(self) -> list[tuple[int, int]]:
        return dots_of(self.own)

    @property
    def other_dots(self) -> list[tuple[int, int]]:
        return dots_of([release for releases in self.others for release in releases])

    @property
    def own_on_scale(self) -> int:
        return on_scale(self.spread)

    @property
    def others_on_scale(self) -> list[int]:
        return [on_scale(spread) for spread in self.other_spreads]
