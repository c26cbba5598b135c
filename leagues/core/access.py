"""Who may see a league, and who may run it. Every page, export and action asks here."""

from django.contrib.auth.models import AnonymousUser
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.core.errors import Forbidden, NotFound
from games.players.models import Player
from leagues.core.lookups import find_team
from leagues.models import League, Team

Viewer = Player | AnonymousUser


def find_league(league_id: str, *, lock: bool = False) -> League:
    try:
        return (League.objects.select_for_update(no_key=True) if lock else League.objects).get(id=league_id)
    except League.DoesNotExist:
        raise NotFound("no_such_league", _("There is no such league.")) from None


def organizes(viewer: Viewer, league: League) -> bool:
    return isinstance(viewer, Player) and league.organizers.contains(viewer)


def teams_led_by(player: Player, league: League) -> QuerySet[Team]:
    """Return the teams whose lineups the player decides: all for an organizer, their own for a captain."""
    return league.teams.all() if organizes(player, league) else league.teams.filter(captain__player=player)


def team_led_by(player: Player, league: League, team_id: int) -> Team:
    team = find_team(league, team_id)
    if not teams_led_by(player, league).contains(team):
        raise Forbidden("not_captain", _("Only this team's captain or an organizer can do that."))
    return team


def check_organizer(viewer: Viewer, league: League) -> None:
    if not organizes(viewer, league):
        raise Forbidden("not_organizer", _("Only this league's organizers can do that."))


def league_for_organizer(league_id: str, viewer: Viewer) -> League:
    league = find_league(league_id)
    check_organizer(viewer, league)
    return league


def may_view(viewer: Viewer, league: League) -> bool:
    """Say whether the viewer bowls in the league, organizes it, or is an admin who may view leagues."""
    is_in = isinstance(viewer, Player) and league.bowlers.filter(player=viewer).exists()
    return is_in or organizes(viewer, league) or viewer.has_perm("leagues.view_league")


def league_for_member(league_id: str, viewer: Viewer) -> League:
    league = find_league(league_id)
    if not may_view(viewer, league):
        raise Forbidden(
            "not_in_league", _("This league's pages are for its bowlers. Ask an organizer for a link.")
        )
    return league
