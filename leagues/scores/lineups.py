"""A week's lineups as plain values."""

from dataclasses import dataclass
from typing import NamedTuple

from leagues.core.weeks import teams_in
from leagues.models import Game, RosterSpot, Week
from leagues.scoring.marks import DERIVED_KINDS, Mark


class LineupPlace(NamedTuple):
    """A position in a team's lineup, counted from 1."""

    team_id: int
    position: int

    def field(self, game: int = 0) -> str:
        """Name the grid's field for a game in this place. Game 0 is the choice of bowler."""
        return f"{self.team_id}-{self.position}-{game}"


class LineupEntry(NamedTuple):
    """One bowler's games in a place, by number. With no bowler, they are a vacancy's."""

    bowler_id: int | None
    games: dict[int, Mark]
    is_pre_bowled: bool = False

    @property
    def did_bowl(self) -> bool:
        return any(mark.kind not in DERIVED_KINDS for mark in self.games.values())


class HeldGame(NamedTuple):
    bowler_id: int | None
    mark: Mark


# A place lists its starter, and then any substitutes in the order that they came in.
Lineups = dict[LineupPlace, list[LineupEntry]]


@dataclass(frozen=True)
class ScoreLine:
    """The games to record for one bowler, or for a vacancy. A game given as None is cleared."""

    team_id: int
    bowler_id: int | None
    games: dict[int, Mark | None]
    position: int | None = None
    # None leaves the mark as it is. New games then have it if their week's turn has not come.
    is_pre_bowled: bool | None = None
    # With no position, the line takes this other bowler's place if that has room.
    in_place_of: int | None = None

    @property
    def did_bowl(self) -> bool:
        return any(mark and mark.kind not in DERIVED_KINDS for mark in self.games.values())


def stored_lineups(week: Week) -> Lineups:
    entries: dict[tuple[LineupPlace, int | None], LineupEntry] = {}
    columns = "series__team", "series__position", "series__bowler", "series__is_pre_bowled"
    games = Game.objects.filter(series__week=week).order_by("number")
    for team_id, position, bowler_id, is_early, number, kind, score in games.values_list(
        *columns, "number", "kind", "score"
    ):
        key = LineupPlace(team_id, position), bowler_id
        entries.setdefault(key, LineupEntry(bowler_id, {}, is_early)).games[number] = Mark(kind, score)
    lineups: Lineups = {}
    for (place, _bowler_id), entry in entries.items():
        lineups.setdefault(place, []).append(entry)
    return lineups


def entries_in(lineups: Lineups) -> list[tuple[LineupPlace, LineupEntry]]:
    """List every entry with its place, in the order of a score sheet."""
    return [(place, entry) for place in sorted(lineups) for entry in lineups[place]]


def games_in(entries: list[LineupEntry]) -> dict[int, HeldGame]:
    """Find who has each of a place's games."""
    return {n: HeldGame(entry.bowler_id, mark) for entry in entries for n, mark in entry.games.items()}


def is_ahead_of_turn(week: Week) -> bool:
    """Whether a week's date is still to come, unless the league has got to the week ahead of its dates."""
    today = week.league.today
    if week.has_been_closed or week.date <= today:
        return False
    earlier = week.league.weeks.filter(number__lt=week.number)
    if earlier.exists() and not earlier.filter(date__gte=today).exists():
        return True
    bowled = Game.objects.filter(series__week__in=earlier, series__is_pre_bowled=False, score__isnull=False)
    return earlier.filter(status=Week.Status.UPCOMING).exclude(id__in=bowled.values("series__week")).exists()


def roster_places(week: Week) -> dict[int, LineupPlace]:
    """Find where each bowler on a roster usually bowls."""
    spots = RosterSpot.objects.filter(team__league=week.league_id).in_week(week.number)
    return {spot.bowler_id: LineupPlace(spot.team_id, spot.position) for spot in spots}


def teams_by_bowler(week: Week) -> dict[int, int]:
    """Find the team that a bowler's games count for, when nobody says: the one that they have bowled for.

    Where a bowler may bowl for two teams, their own comes first.
    """
    own = {bowler_id: place.team_id for bowler_id, place in roster_places(week).items()}
    bowled = {bowler: team for bowler, team in week.series.values_list("bowler", "team") if bowler}
    return bowled | own if week.league.substitutes_bowl_twice else own | bowled


def is_undrawn_position_round(week: Week) -> bool:
    return week.kind == Week.Kind.POSITION and not week.pairings.exists()


def teams_with_a_match(week: Week) -> set[int]:
    """Find the teams that bowl in a week. A bye is bowled for its points, except in a playoff."""
    # Every team will bowl in a position round, so its games can be bowled ahead of the draw.
    if is_undrawn_position_round(week):
        return set(teams_in(week.league, week.number))
    pairings = week.pairings.exclude(away=None) if week.is_playoff else week.pairings.all()
    return {team_id for pairing in pairings for team_id in pairing.team_ids}
