"""The teams' totals, and the order that they put the teams in."""

from collections.abc import Collection, Iterable, Sequence
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from leagues.scoring.matches import TeamResult
from leagues.scoring.points import Hundredths, to_hundredths, to_points
from leagues.scoring.raw import TeamEntrant

Merit = tuple[int, int, int]


class TieBreak(StrEnum):
    PINS = "pins"
    GAMES = "games"
    SHARED = "shared"
    ROLL_OFF = "roll_off"
    WAITING = "waiting"


class TeamStanding(NamedTuple):
    team: int
    hundredths: Hundredths = Hundredths()
    # With handicap.
    pins: int = 0
    scratch_pins: int = 0
    half_games_won: int = 0
    is_provisional: bool = False
    place: int = 1
    tie_break: TieBreak | None = None

    @classmethod
    def brought_in(cls, team: int, entrant: TeamEntrant) -> "TeamStanding":
        points = Hundredths(to_hundredths(entrant.points_so_far), to_hundredths(entrant.points_lost_so_far))
        return cls(team, points, entrant.pins_so_far, entrant.scratch_pins_so_far)

    @property
    def points(self) -> Fraction:
        return to_points(self.hundredths.won)

    @property
    def lost(self) -> Fraction:
        return to_points(self.hundredths.lost)

    @property
    def unearned(self) -> Fraction:
        return to_points(self.hundredths.unearned)

    @property
    def percent_won(self) -> Decimal | None:
        """Points won, out of those won, lost and not earned, to the nearest tenth of a percent."""
        won, lost, unearned = self.hundredths
        won = max(won, 0)
        if not (total := won + lost + unearned):
            return None
        return Decimal((2000 * won + total) // (2 * total)).scaleb(-1)

    @property
    def games_won(self) -> Fraction:
        return Fraction(self.half_games_won, 2)

    def after(self, result: TeamResult, *, is_provisional: bool) -> "TeamStanding":
        old, new = self.hundredths, result.hundredths
        return TeamStanding(
            self.team,
            Hundredths(old.won + new.won, old.lost + new.lost, old.unearned + new.unearned),
            self.pins + result.side.pins,
            self.scratch_pins + result.side.scratch_pins,
            self.half_games_won + result.half_games_won,
            self.is_provisional or is_provisional,
        )

    def adjusted(self, points: Fraction) -> "TeamStanding":
        """Add points that the organizers gave, or take some away. No other team's points change."""
        won = self.hundredths.won + to_hundredths(points)
        return self._replace(hundredths=self.hundredths._replace(won=won))


def rank(standings: Iterable[TeamStanding], *, on_scratch: bool = False) -> list[TeamStanding]:
    """Order the teams by points, then pins, then games won. Teams level on all three share a place."""

    def merit(standing: TeamStanding) -> Merit:
        pins = standing.scratch_pins if on_scratch else standing.pins
        return standing.hundredths.won, pins, standing.half_games_won

    ordered = sorted(sorted(standings, key=lambda standing: standing.team), key=merit, reverse=True)
    merits = [merit(standing) for standing in ordered]
    ranked = []
    for index, (standing, own) in enumerate(zip(ordered, merits, strict=True)):
        neighbours = merits[max(index - 1, 0) : index] + merits[index + 1 : index + 2]
        ranked.append(standing._replace(place=merits.index(own) + 1, tie_break=_tie_break(own, neighbours)))
    return ranked


def _tie_break(own: Merit, neighbours: list[Merit]) -> TieBreak | None:
    """Find the last tie-break that was needed to separate a team from its neighbours."""
    level = [other for other in neighbours if other[0] == own[0]]
    if own in level:
        return TieBreak.SHARED
    if any(other[1] == own[1] for other in level):
        return TieBreak.GAMES
    return TieBreak.PINS if level else None


def level_with_leader(ranked: Sequence[TeamStanding]) -> list[int]:
    """List the teams that have the most points, if there are two or more."""
    level = [standing.team for standing in ranked if standing.hundredths.won == ranked[0].hundredths.won]
    return level if len(level) > 1 else []


def first_placed(ranked: Sequence[TeamStanding]) -> list[int]:
    return [standing.team for standing in ranked if standing.place == 1]


def with_first_place(
    ranked: Sequence[TeamStanding], teams: Collection[int], tie_break: TieBreak, *, on_scratch: bool
) -> list[TeamStanding]:
    """Put some of the teams that are level with the leader in first place, and rank the rest below them."""
    first = [each._replace(place=1, tie_break=tie_break) for each in ranked if each.team in teams]
    rest = [each for each in ranked if each.team not in teams]
    if tie_break == TieBreak.WAITING:
        return first + rest
    beaten = level_with_leader(ranked)
    return first + [
        each._replace(
            place=each.place + len(first),
            tie_break=each.tie_break or (TieBreak.ROLL_OFF if each.team in beaten else None),
        )
        for each in rank(rest, on_scratch=on_scratch)
    ]
