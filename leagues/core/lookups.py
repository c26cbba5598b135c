"""Finding a league's own bowlers, teams, weeks and matches, and never another league's."""

from typing import TypeVar

from django.db.models import Model, QuerySet
from django.utils.translation import gettext as _

from games.core.errors import Forbidden, NotFound
from games.players.models import Player
from leagues.models import Bowler, League, Pairing, Team, Week

M = TypeVar("M", bound=Model)


def find(rows: QuerySet[M], code: str, detail: str) -> M:
    """Return the first of the rows, or raise NotFound with this code and detail."""
    if row := rows.first():
        return row
    raise NotFound(code, detail)


def find_bowler(league: League, bowler_id: int) -> Bowler:
    return find(league.bowlers.filter(id=bowler_id), "no_such_bowler", _("This league has no such bowler."))


def find_team(league: League, team_id: int) -> Team:
    return find(league.teams.filter(id=team_id), "no_such_team", _("This league has no such team."))


def find_week(league: League, number: int) -> Week:
    return find(league.weeks.filter(number=number), "no_such_week", _("This league has no week %d.") % number)


def find_pairing(league: League, pairing_id: int) -> Pairing:
    pairings = Pairing.objects.filter(week__league=league, id=pairing_id)
    return find(pairings, "no_such_match", _("This league has no such match."))


def own_entry(league: League, player: Player) -> Bowler:
    if bowler := league.bowlers.filter(player=player).first():
        return bowler
    raise Forbidden("not_a_bowler", _("You do not bowl in this league."))


def former_entry(league: League, player: Player) -> Bowler | None:
    """Return the entry kept for a player who left. Leagues from release 1.0 may hold several: the latest."""
    return league.bowlers.filter(former_player=player).order_by("id").last()
