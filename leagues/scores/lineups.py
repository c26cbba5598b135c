"""A week's lineups as plain values, and the checks that each score must pass."""

from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.core.errors import Invalid, NotFound
from games.rules import RULESETS
from leagues.core.weeks import teams_in
from leagues.models import Game, League, RosterSpot, Week
from leagues.scoring.marks import DERIVED_KINDS, VACANCY, Mark


class LineupPlace(NamedTuple):
    """A position in a team's lineup, counted from 1."""

    team_id: int
    position: int

    def field(self, game: int = 0) -> str:
        """Name the grid's field for a game in this place. Game 0 is the choice of bowler."""
        return f"{self.team_id}-{self.position}-{game}"


class LineupEntry(NamedTuple):
    """Who bowls in a place (None for a vacancy), and their games by number."""

    bowler_id: int | None
    games: dict[int, Mark]


Lineups = dict[LineupPlace, LineupEntry]


@dataclass(frozen=True)
class ScoreLine:
    """The games to record for one bowler, or for a vacancy. A game given as None is cleared."""

    team_id: int
    bowler_id: int | None
    games: dict[int, Mark | None]
    position: int | None = None

    @property
    def did_bowl(self) -> bool:
        return any(mark and mark.kind not in DERIVED_KINDS for mark in self.games.values())


def stored_lineups(week: Week) -> Lineups:
    lineups: Lineups = {}
    games = Game.objects.filter(series__week=week).values_list(
        "series__team", "series__position", "series__bowler", "number", "kind", "score"
    )
    for team_id, position, bowler_id, number, kind, score in games:
        entry = lineups.setdefault(LineupPlace(team_id, position), LineupEntry(bowler_id, {}))
        entry.games[number] = Mark(kind, score)
    return lineups


def roster_places(week: Week) -> dict[int, LineupPlace]:
    """Find where each bowler on a roster usually bowls."""
    spots = RosterSpot.objects.filter(team__league=week.league_id).in_week(week.number)
    return {spot.bowler_id: LineupPlace(spot.team_id, spot.position) for spot in spots}


def is_undrawn_position_round(week: Week) -> bool:
    return week.kind == Week.Kind.POSITION and not week.pairings.exists()


def teams_with_a_match(week: Week) -> set[int]:
    """Find the teams that bowl in a week. A bye is bowled for its points, except in a playoff."""
    # Every team will bowl in a position round, so its games can be bowled ahead of the draw.
    if is_undrawn_position_round(week):
        return set(teams_in(week.league, week.number))
    pairings = week.pairings.exclude(away=None) if week.is_playoff else week.pairings.all()
    return {team_id for pairing in pairings for team_id in pairing.team_ids}


class ScoreChecker:
    """Refuses a score that cannot have been bowled in a league, naming the bowler or team."""

    def __init__(self, league: League) -> None:
        self.league = league
        self.teams = dict(league.teams.values_list("id", "name"))
        self.bowlers = dict(league.bowlers.values_list("id", "name"))

    def name(self, bowler_id: int | None) -> str:
        return _("Vacant") if bowler_id is None else self.bowlers[bowler_id]

    def check_game(self, place: LineupPlace, bowler_id: int | None, number: int, mark: Mark | None) -> None:
        most = RULESETS[self.league.ruleset].perfect_score
        if not 1 <= number <= self.league.games_a_series:
            code, problem = "no_such_game", _("%(name)s has a game %(game)d, but a series is %(games)d.")
        elif mark and bowler_id is None and mark.kind != VACANCY:
            code, problem = "no_bowler", _("Choose who bowled game %(game)d for %(team)s, or type v.")
        elif mark and mark.kind not in DERIVED_KINDS and (mark.score is None or not 0 <= mark.score <= most):
            code, problem = "no_such_score", _("%(name)s cannot have bowled %(mark)s: the most is %(most)d.")
        else:
            return
        names = {"name": self.name(bowler_id), "team": self.teams[place.team_id], "mark": mark}
        numbers = {"game": number, "games": self.league.games_a_series, "most": most}
        raise Invalid(code, problem % (names | numbers), field=place.field(number))

    def check_known(self, team_id: int, bowler_id: int | None) -> None:
        if team_id not in self.teams:
            raise NotFound("no_such_team", _("This league has no such team."))
        if bowler_id is not None and bowler_id not in self.bowlers:
            raise NotFound("no_such_bowler", _("This league has no such bowler."))
