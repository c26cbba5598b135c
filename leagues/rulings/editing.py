"""Checks and stores rulings, as part of one change to a season."""

from collections.abc import Collection
from decimal import Decimal
from functools import cached_property
from typing import Any

from django.utils.translation import gettext as _

from games.core.errors import Conflict, Invalid
from games.players.models import Player
from games.rules import RULESETS
from leagues.core.figures import figures_of
from leagues.core.rulings import describe_ruling
from leagues.corrections.actions import SeasonChange, checked_reason
from leagues.models import Bowler, Ruling, Team, Week
from leagues.scoring.roll_offs import Tie, find_tie, ties_of

MAX_POINTS = 999
MAX_RULINGS = 1000


class RulingEdit:
    """Makes and withdraws rulings, inside the league's lock. Only an adjustment does more when repeated."""

    def __init__(self, change: SeasonChange, by: Player) -> None:
        self.change, self.league, self.by = change, change.league, by
        # Those that were asked for, whether they are new or stood already.
        self.rulings: list[Ruling] = []
        self._room = MAX_RULINGS - len(change.before.rulings)

    @cached_property
    def ties(self) -> list[Tie]:
        """The season's ties. They are found only once, so make every other ruling before any roll-off."""
        return ties_of(figures_of(self.league))

    def adjust(self, week: Week, team: Team, points: Decimal, reason: str, request_id: str = "") -> None:
        if week.is_playoff:
            problem = _(
                "A playoff match adds no points to the standings. Rule a game of it forfeited instead."
            )
            raise Invalid("playoff_week", problem, field="week")
        if not (points.is_finite() and 0 < abs(points) <= MAX_POINTS and points == round(points, 2)):
            problem = _(
                "Give up to %d points, other than 0 and with two decimals at most, such as -2 or 0.5."
            )
            raise Invalid("bad_points", problem % MAX_POINTS, field="points")
        for earlier in self.change.before.rulings.values():
            is_alike = (earlier.week_id, earlier.team_id, earlier.points) == (week.pk, team.pk, points)
            if request_id and earlier.request_id == request_id:
                if not is_alike:
                    raise Conflict("request_id_used", _("That request_id was used for another ruling."))
                self.rulings.append(earlier)
                return
            if is_alike:
                warning = _("This is on top of an earlier ruling of the same points for %(team)s: %(reason)s")
                self._warn(warning % {"team": team, "reason": earlier.reason})
        self._make(week, Ruling.Kind.POINTS, reason, team=team, points=points, request_id=request_id)

    def forfeit(self, week: Week, team: Team, games: Collection[int], reason: str) -> None:
        last = self.league.games_a_series
        if not games or not all(1 <= game <= last for game in games):
            raise Invalid("no_such_game", _("Choose at least one game, from 1 to %d.") % last, field="games")
        pairing = week.pairings.of_team(team.pk).first()
        is_undrawn = not (week.is_playoff or week.pairings.exists())
        if not is_undrawn and (pairing is None or (week.is_playoff and pairing.away_id is None)):
            problem = _("%(team)s has no match in week %(week)d.") % {"team": team, "week": week.number}
            raise Invalid("no_match", problem, field="team")
        for game in sorted(set(games)):
            if earlier := week.rulings.filter(team=team, game=game).first():
                self.rulings.append(earlier)
            else:
                self._make(week, Ruling.Kind.FORFEIT, reason, team=team, game=game)

    def set_handicap(self, week: Week, bowler: Bowler, handicap: int, reason: str) -> None:
        perfect = RULESETS[self.league.ruleset].perfect_score
        if not 0 <= handicap <= perfect:
            raise Invalid("bad_handicap", _("Give a handicap from 0 to %d.") % perfect, field="handicap")
        if earlier := week.rulings.filter(bowler=bowler).first():
            if earlier.handicap == handicap:
                self.rulings.append(earlier)
                return
            self.withdraw(earlier)
        self._make(week, Ruling.Kind.HANDICAP, reason, bowler=bowler, handicap=handicap)

    def name_winners(self, week: Week, winners: Collection[int], reason: str) -> None:
        """Settle a tie, in place of whoever was named for it before."""
        named = sorted(set(winners))
        tie = find_tie(self.ties, week.number, named[0]) if named else None
        if tie is None or not set(named) <= set(tie.teams):
            problem = _(
                "A roll-off is for teams that are level on points: in a playoff match, or in first place "
                "once the last week of a part is closed. Week %d has no such tie for the teams named."
            )
            raise Conflict("no_tie", problem % week.number, field="winners")
        if tie.part is None and len(named) > 1:
            raise Invalid("one_winner", _("Only one team can win a playoff match."), field="winners")
        earlier = list(week.rulings.filter(kind=Ruling.Kind.ROLL_OFF, team__in=tie.teams))
        for ruling in earlier:
            if ruling.team_id in named:
                self.rulings.append(ruling)
            else:
                self.withdraw(ruling)
        for team in named:
            if team not in {ruling.team_id for ruling in earlier}:
                self._make(week, Ruling.Kind.ROLL_OFF, reason, team_id=team, tied_teams=tie.teams)

    def withdraw(self, ruling: Ruling) -> None:
        self._record(_("Ruling withdrawn, week %(week)d, %(ruling)s"), ruling)
        self.change.withdrawn_rulings.add(ruling.pk)
        ruling.delete()
        self._room += 1

    def _make(self, week: Week, kind: str, reason: str, **details: Any) -> None:
        if self._room <= 0:
            raise Conflict("too_many_rulings", _("A season holds at most %d rulings.") % MAX_RULINGS)
        self._room -= 1
        ruling = week.rulings.create(kind=kind, reason=checked_reason(reason), by=self.by, **details)
        self.rulings.append(ruling)
        self._record(_("Ruling, week %(week)d, %(ruling)s"), ruling)
        if week.number > self.change.before.figures.through_week:
            self._warn(_("The sheet has not reached week %d. This will count once it does.") % week.number)

    def _record(self, wording: str, ruling: Ruling) -> None:
        season = self.change.before
        facts = {"week": ruling.week.number, "ruling": describe_ruling(ruling, season.teams, season.bowlers)}
        self.change.record([wording % facts], ruling.week)

    def _warn(self, warning: str) -> None:
        if warning not in self.change.effects:
            self.change.effects.append(warning)
