"""The balls and pins that the games are bowled with."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from physics.delivery import STARTING_LINE, Delivery
from physics.lanes import CLASSIC_CANDLEPIN, CLASSIC_DUCKPIN, Lane
from physics.measures import MEASURES, Measures, measure
from physics.patterns import PATTERNS, Pattern, patterns_of


@dataclass(frozen=True, slots=True, eq=False)
class Kit:
    """One game's ball and pins, with the lanes that it can be bowled on."""

    name: str
    patterns: Mapping[str, Pattern]
    measures: Measures
    starting_line: Delivery


def _small_ball_kit(name: str, classic: Lane, starting_line: Delivery) -> Kit:
    return Kit(name, patterns_of(classic), measure(name, classic.build), starting_line)


KITS: Mapping[str, Kit] = MappingProxyType(
    {
        kit.name: kit
        for kit in (
            Kit("ten-pin", PATTERNS, MEASURES, STARTING_LINE),
            _small_ball_kit("candlepin", CLASSIC_CANDLEPIN, Delivery(15, 16.5, 8.0, 0)),
            _small_ball_kit("duckpin", CLASSIC_DUCKPIN, Delivery(21, 20, 8.0, 0)),
        )
    }
)
