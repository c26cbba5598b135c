"""The bots, from the wildest to the steadiest. All think alike: only their error differs."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from games.bots.wobble import Wobble
from physics import Pattern


@dataclass(frozen=True, slots=True)
class Level:
    """`average` is the score that its wobble is fitted to reach, pattern by pattern."""

    number: int
    name: str
    average: int
    reach_centinotches: Mapping[str, int]

    def wobble_on(self, pattern: Pattern) -> Wobble:
        return Wobble(self.reach_centinotches[pattern.name])


LEVELS: Mapping[int, Level] = MappingProxyType(
    {
        level.number: level
        for level in (
            Level(1, "Rookie Bot", 100, {"classic": 2150, "house": 2150, "sport": 2150}),
            Level(2, "Weekend Bot", 130, {"classic": 1420, "house": 1420, "sport": 1420}),
            Level(3, "League Bot", 160, {"classic": 920, "house": 920, "sport": 920}),
            Level(4, "Scratch Bot", 190, {"classic": 430, "house": 430, "sport": 430}),
            Level(5, "Pro Bot", 220, {"classic": 290, "house": 290, "sport": 290}),
        )
    }
)
