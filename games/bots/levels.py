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
            Level(1, "Rookie Bot", 100, {"classic": 2181, "house": 2270, "sport": 2091}),
            Level(2, "Weekend Bot", 130, {"classic": 1420, "house": 1473, "sport": 1372}),
            Level(3, "League Bot", 160, {"classic": 1021, "house": 931, "sport": 774}),
            Level(4, "Scratch Bot", 190, {"classic": 490, "house": 425, "sport": 317}),
            Level(5, "Pro Bot", 220, {"classic": 243, "house": 223, "sport": 176}),
        )
    }
)
