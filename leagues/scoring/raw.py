"""The stored facts of a season, from which everything else is worked out. Teams and bowlers are ids."""

from dataclasses import dataclass, field
from typing import NamedTuple


class RawGame(NamedTuple):
    kind: str
    score: int | None = None
    table: str | None = None


class RawSeries(NamedTuple):
    team: int
    position: int
    bowler: int | None
    games: dict[int, RawGame]


class RawPairing(NamedTuple):
    home: int
    away: int | None
    is_postponed: bool = False
    first_lane: int = 1


@dataclass(frozen=True, slots=True)
class RawWeek:
    number: int
    pairings: list[RawPairing] = field(default_factory=list)
    series: list[RawSeries] = field(default_factory=list)
    part: int = 1
    is_closed: bool = True
    is_playoff: bool = False


class Entrant(NamedTuple):
    """What a bowler brings to the league: an entering average, and any games from before it moved here."""

    entering_average: int | None = None
    pins_so_far: int = 0
    games_so_far: int = 0
