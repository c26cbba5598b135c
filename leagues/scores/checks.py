"""The checks that each score must pass, and the errors that name whose score failed them."""

from django.utils.translation import gettext as _

from games.core.errors import Invalid, NotFound
from games.rules import RULESETS, Ruleset
from leagues.models import League, Week
from leagues.scores.lineups import LineupPlace
from leagues.scoring.marks import DERIVED_KINDS, VACANCY, Mark


class LineupError(Invalid):
    """A bowler does not fit a lineup. An import finds their row by `whose`."""

    # The week's number, the team and the bowler.
    whose: tuple[int, int, int | None]


def check_score(name: str, mark: Mark | None, ruleset: Ruleset, field: str | None = None) -> None:
    """Refuse a score that nobody can bowl under these rules."""
    most = ruleset.perfect_score
    if mark and mark.kind not in DERIVED_KINDS and (mark.score is None or not 0 <= mark.score <= most):
        problem = _("%(name)s cannot have bowled %(mark)s: the most is %(most)d.")
        raise Invalid("no_such_score", problem % {"name": name, "mark": mark, "most": most}, field=field)


class ScoreChecker:
    """Refuses a score that cannot have been bowled in a league, naming the bowler or team."""

    def __init__(self, league: League) -> None:
        self.league = league
        self.teams = dict(league.teams.values_list("id", "name"))
        self.bowlers = dict(league.bowlers.values_list("id", "name"))

    def name(self, bowler_id: int | None) -> str:
        return _("Vacant") if bowler_id is None else self.bowlers[bowler_id]

    def check_game(self, place: LineupPlace, bowler_id: int | None, number: int, mark: Mark | None) -> None:
        if not 1 <= number <= self.league.games_a_series:
            code, problem = "no_such_game", _("%(name)s has a game %(game)d, but a series is %(games)d.")
        elif mark and bowler_id is None and mark.kind != VACANCY:
            code, problem = "no_bowler", _("Choose who bowled game %(game)d for %(team)s, or type v.")
        else:
            check_score(self.name(bowler_id), mark, RULESETS[self.league.ruleset], place.field(number))
            return
        names = {"name": self.name(bowler_id), "team": self.teams[place.team_id]}
        numbers = {"game": number, "games": self.league.games_a_series}
        raise Invalid(code, problem % (names | numbers), field=place.field(number))

    def check_known(self, team_id: int, bowler_id: int | None) -> None:
        if team_id not in self.teams:
            raise NotFound("no_such_team", _("This league has no such team."))
        if bowler_id is not None and bowler_id not in self.bowlers:
            raise NotFound("no_such_bowler", _("This league has no such bowler."))

    def facts(self, week: Week, team_id: int, bowler_id: int | None) -> dict[str, object]:
        """Give the `week`, `team` and `name` that a sentence about a bowler's games may quote."""
        return {"week": week.number, "team": self.teams[team_id], "name": self.name(bowler_id)}

    def error(
        self, code: str, problem: str, week: Week, team_id: int, bowler_id: int | None, **more: object
    ) -> LineupError:
        error = LineupError(code, problem % (self.facts(week, team_id, bowler_id) | more))
        error.whose = week.number, team_id, bowler_id
        return error
