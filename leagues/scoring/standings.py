"""The teams' totals, and the order that they put the teams in."""

from collections.abc import Iterable
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from leagues.scoring.matches import TeamResult


class TieBreak(StrEnum):
    PINS = "pins"
    GAMES = "games"
    SHARED = "shared"


class TeamStanding(NamedTuple):
    team: int
    points: Fraction = Fraction(0)
    half_points_lost: int = 0
    half_points_unearned: int = 0
    pins: int = 0
    half_games_won: int = 0
    is_provisional: bool = False
    place: int = 1
    tie_break: TieBreak | None = None

    @property
    def lost(self) -> Fraction:
        return Fraction(self.half_points_lost, 2)

    @property
    def unearned(self) -> Fraction:
        return Fraction(self.half_points_unearned, 2)

    @property
    def games_won(self) -> Fraction:
        return Fraction(self.half_games_won, 2)

    def after(self, result: TeamResult, *, is_provisional: bool) -> "TeamStanding":
        halves = result.halves
        return TeamStanding(
            self.team,
            self.points + Fraction(halves.won, 2),
            self.half_points_lost + halves.lost,
            self.half_points_unearned + halves.unearned,
            self.pins + result.side.pins,
            self.half_games_won + result.half_games_won,
            self.is_provisional or is_provisional,
        )


def _merit(standing: TeamStanding) -> tuple[Fraction, int, int]:
    return standing.points, standing.pins, standing.half_games_won


def _tie_break(standing: TeamStanding, neighbours: list[TeamStanding]) -> TieBreak | None:
    """Find the last tie-break that was needed to separate this team from its neighbours."""
    level = [_merit(other) for other in neighbours if other.points == standing.points]
    if _merit(standing) in level:
        return TieBreak.SHARED
    if any(pins == standing.pins for _, pins, _ in level):
        return TieBreak.GAMES
    return TieBreak.PINS if level else None


def rank(standings: Iterable[TeamStanding]) -> list[TeamStanding]:
    """Order the teams by points, then handicap pins, then games won. Teams level on all share a place."""
    ordered = sorted(sorted(standings, key=lambda standing: standing.team), key=_merit, reverse=True)
    ranked: list[TeamStanding] = []
    for index, standing in enumerate(ordered):
        shares = ranked and _merit(ranked[-1]) == _merit(standing)
        neighbours = ranked[-1:] + ordered[index + 1 : index + 2]
        place = ranked[-1].place if shares else index + 1
        ranked.append(standing._replace(place=place, tie_break=_tie_break(standing, neighbours)))
    return ranked
