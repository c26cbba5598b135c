"""The bots, from the wildest to the steadiest. All think alike: only their error differs."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from games.bots.wobble import Wobble
from games.disciplines import DISCIPLINES
from games.rules import TEN_PIN, Ruleset
from physics import Pattern

_NAMES = ("Rookie Bot", "Weekend Bot", "League Bot", "Scratch Bot", "Pro Bot")
# No-tap and world bots bowl with their ten-pin error, so their averages are what those rules make of it.
_AVERAGES = {
    "ten-pin": (100, 130, 160, 190, 220),
    "candlepin": (65, 80, 95, 110, 125),
    "duckpin": (70, 90, 110, 130, 148),
    "no-tap": (115, 155, 195, 235, 265),
    "world": (115, 155, 190, 225, 250),
}
_REACH_CENTINOTCHES = {
    ("ten-pin", "classic"): (2069, 1376, 903, 507, 253),
    ("ten-pin", "house"): (2315, 1390, 916, 340, 201),
    ("ten-pin", "sport"): (2083, 1393, 825, 332, 140),
    ("candlepin", "classic"): (2000, 1400, 900, 500, 300),
    ("candlepin", "house"): (2000, 1400, 900, 500, 300),
    ("candlepin", "sport"): (2000, 1400, 900, 500, 300),
    ("duckpin", "classic"): (2000, 1400, 900, 500, 300),
    ("duckpin", "house"): (2000, 1400, 900, 500, 300),
    ("duckpin", "sport"): (2000, 1400, 900, 500, 300),
}


@dataclass(frozen=True, slots=True)
class Level:
    """Its reach is fitted, by kit and lane, to the average that it has under each ruleset."""

    number: int
    name: str
    averages: Mapping[str, int]
    reach_centinotches: Mapping[tuple[str, str], int]

    @property
    def average(self) -> int:
        return self.average_at(TEN_PIN)

    def average_at(self, ruleset: Ruleset) -> int:
        return self.averages[ruleset.name]

    def wobble_on(self, pattern: Pattern, ruleset: Ruleset = TEN_PIN) -> Wobble:
        return Wobble(self.reach_centinotches[DISCIPLINES[ruleset.name].kit.name, pattern.name])


LEVELS: Mapping[int, Level] = MappingProxyType(
    {
        index + 1: Level(
            index + 1,
            name,
            {ruleset: averages[index] for ruleset, averages in _AVERAGES.items()},
            {lane: reaches[index] for lane, reaches in _REACH_CENTINOTCHES.items()},
        )
        for index, name in enumerate(_NAMES)
    }
)
