"""Finding a league's own people, and never another league's."""

from django.utils.translation import gettext as _

from games.core.errors import Forbidden, NotFound
from games.players.models import Player
from leagues.models import Bowler, League, Pairing, Team, Week


def find_bowler(league: League, bowler_id: int) -> Bowler:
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


def find_team(league: League, team_id: int) -> Team:
    if team := league.teams.filter(id=team_id).first():
        return team
    raise NotFound("no_such_team", _("This league has no such team."))


def find_week(league: League, number: int) -> Week:
    if week := league.weeks.filter(number=number).first():
        return week
    raise NotFound("no_such_week", _("This league has no such week."))


def find_pairing(league: League, pairing_id: int) -> Pairing:
    if pairing := Pairing.objects.filter(week__league=league, id=pairing_id).first():
        return pairing
    raise NotFound("no_such_match", _("This league has no such match."))
