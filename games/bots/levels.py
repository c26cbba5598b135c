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
            Level(1, "Rookie Bot", 100, {"classic": 2069, "house": 2315, "sport": 2083}),
            Level(2, "Weekend Bot", 130, {"classic": 1376, "house": 1390, "sport": 1393}),
            Level(3, "League Bot", 160, {"classic": 903, "house": 916, "sport": 825}),
            Level(4, "Scratch Bot", 190, {"classic": 507, "house": 340, "sport": 332}),
            Level(5, "Pro Bot", 220, {"classic": 253, "house": 201, "sport": 140}),
        )
    }
)
