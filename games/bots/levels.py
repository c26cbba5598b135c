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
    "candlepin": (68, 82, 96, 110, 125),
    "duckpin": (75, 92, 110, 128, 148),
    "no-tap": (113, 153, 192, 227, 269),
    "world": (114, 147, 180, 216, 244),
}
# A small ball is bowled straight and hardly feels the oil, so its reaches on `sport` serve the later lanes.
_REACH_CENTINOTCHES = {
    ("ten-pin", "classic"): (2069, 1376, 903, 507, 253),
    ("ten-pin", "house"): (2315, 1390, 916, 340, 201),
    ("ten-pin", "sport"): (2083, 1393, 825, 332, 140),
    ("ten-pin", "short"): (2426, 1717, 919, 438, 239),
    ("ten-pin", "long"): (2589, 1652, 914, 548, 242),
    ("ten-pin", "dry"): (2622, 1544, 884, 332, 131),
    ("ten-pin", "heavy"): (2609, 1687, 1061, 559, 221),
    ("ten-pin", "reverse"): (2083, 1269, 825, 215, 126),
    ("ten-pin", "badlands"): (2083, 1216, 756, 332, 117),
    ("candlepin", "classic"): (2900, 1700, 900, 430, 245),
    ("candlepin", "house"): (2800, 1700, 850, 350, 150),
    ("candlepin", "sport"): (2800, 1700, 850, 330, 145),
    ("candlepin", "short"): (2800, 1700, 850, 330, 145),
    ("candlepin", "long"): (2800, 1700, 850, 330, 145),
    ("candlepin", "dry"): (2800, 1700, 850, 330, 145),
    ("candlepin", "heavy"): (2800, 1700, 850, 330, 145),
    ("candlepin", "reverse"): (2800, 1700, 850, 330, 145),
    ("candlepin", "badlands"): (2800, 1700, 850, 330, 145),
    ("duckpin", "classic"): (2750, 1600, 720, 390, 225),
    ("duckpin", "house"): (2600, 1330, 700, 290, 140),
    ("duckpin", "sport"): (2600, 1400, 700, 280, 137),
    ("duckpin", "short"): (2600, 1400, 700, 280, 137),
    ("duckpin", "long"): (2600, 1400, 700, 280, 137),
    ("duckpin", "dry"): (2600, 1400, 700, 280, 137),
    ("duckpin", "heavy"): (2600, 1400, 700, 280, 137),
    ("duckpin", "reverse"): (2600, 1400, 700, 280, 137),
    ("duckpin", "badlands"): (2600, 1400, 700, 280, 137),
}


@dataclass(frozen=True, slots=True)
class Level:
    """One bot. Its error on each kit and lane is fitted so that it scores its listed averages."""

    number: int
    name: str
    averages: Mapping[str, int]
    reach_centinotches: Mapping[tuple[str, str], int]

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
