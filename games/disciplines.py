"""The games that a table can play: the one place where a ruleset meets its ball and pins."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType

from games.rules import CANDLEPIN, DUCKPIN, NO_TAP, TEN_PIN, WORLD, Ruleset
from physics import KITS, Kit


@dataclass(frozen=True, slots=True)
class Discipline:
    """A ruleset with its ball and pins. `bin/bench exploits` measures the last two fields."""

    ruleset: Ruleset
    kit: Kit
    rated_lanes: frozenset[str]  # those on which reading the lane beats repeating a line
    good_average: int  # of a player who reads the house lane

    def as_roll_off(self) -> "Discipline":
        return replace(self, ruleset=self.ruleset.as_roll_off())


_RATED_LANES = frozenset({"house", "sport"})

DISCIPLINES: Mapping[str, Discipline] = MappingProxyType(
    {
        discipline.ruleset.name: discipline
        for discipline in (
            Discipline(TEN_PIN, KITS["ten-pin"], _RATED_LANES, good_average=248),
            Discipline(CANDLEPIN, KITS["candlepin"], frozenset({"sport"}), good_average=142),
            Discipline(DUCKPIN, KITS["duckpin"], _RATED_LANES, good_average=182),
            Discipline(NO_TAP, KITS["ten-pin"], _RATED_LANES, good_average=280),
            Discipline(WORLD, KITS["ten-pin"], _RATED_LANES, good_average=267),
        )
    }
)
