"""What is stored of a season. Teams and bowlers are known by their ids."""

from dataclasses import dataclass, field
from typing import Final, NamedTuple

BOWLED: Final = "bowled"
ABSENTEE: Final = "absentee"
VACANCY: Final = "vacancy"
UNFINISHED: Final = "unfinished"
ABANDONED: Final = "abandoned"
IN_PLAY: Final = "in_play"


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
    entering_average: int | None = None
    pins_so_far: int = 0
    games_so_far: int = 0
