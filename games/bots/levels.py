"""The bots, from the wildest to the steadiest. All think alike: only their error differs."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from games.bots.wobble import Wobble


@dataclass(frozen=True, slots=True)
class Level:
    """`average` is the score that the wobble is set to reach on the classic lane."""

    number: int
    name: str
    average: int
    wobble: Wobble


LEVELS: Mapping[int, Level] = MappingProxyType(
    {
        level.number: level
        for level in (
            Level(1, "Rookie Bot", 100, Wobble(reach_centinotches=2150)),
            Level(2, "Weekend Bot", 130, Wobble(reach_centinotches=1420)),
            Level(3, "League Bot", 160, Wobble(reach_centinotches=920)),
            Level(4, "Scratch Bot", 190, Wobble(reach_centinotches=430)),
            Level(5, "Pro Bot", 220, Wobble(reach_centinotches=290)),
        )
    }
)
