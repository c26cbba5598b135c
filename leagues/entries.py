"""Finding a league's own people, and never another league's."""

from django.utils.translation import gettext as _

from games.core.errors import Forbidden, NotFound
from games.players.models import Player
from leagues.models import Bowler, League, Team, Week


def bowler_in(league: League, bowler_id: int) -> Bowler:
    if bowler := league.bowlers.filter(id=bowler_id).first():
        return bowler
    raise NotFound("no_such_bowler", _("This league has no such bowler."))


def own_entry(league: League, player: Player) -> Bowler:
    if bowler := league.bowlers.filter(player=player).first():
        return bowler
    raise Forbidden("not_a_bowler", _("You do not bowl in this league."))


def former_entry(league: League, player: Player) -> Bowler | None:
    """The entry that waits for a player who left. Stored leagues may hold several: this is the latest."""
    return league.bowlers.filter(former_player=player).order_by("id").last()


def team_in(league: League, team_id: int) -> Team:
    if team := league.teams.filter(id=team_id).first():
        return team
    raise NotFound("no_such_team", _("This league has no such team."))


def roster_week(league: League) -> int:
    """The first week whose rosters can still change: the one after the last that was closed."""
    closed = league.weeks.filter(status=Week.Status.CLOSED).last()
    return closed.number + 1 if closed else 1
