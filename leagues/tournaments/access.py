"""Who may see or run a tournament, and which are listed for whom.

A tournament's id cannot be guessed, so its address is its invitation: whoever has it may watch.
"""

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from games.core.errors import Forbidden
from games.players.models import Player
from leagues.models import Venue
from leagues.tournaments.loading import LoadedTournament, find_tournament
from leagues.tournaments.models import Entry, Kind, Tournament


def load_tournament(tournament_id: str) -> LoadedTournament:
    return LoadedTournament(find_tournament(tournament_id))


def check_organizer(player: Player, tournament: Tournament) -> None:
    if tournament.organizer_id != player.pk:
        raise Forbidden("not_organizer", _("Only this tournament's organizer can do that."))


def listed_for(viewer: Player | None) -> QuerySet[Tournament]:
    """Give the public tournaments. An alley's has real names, so only those who have signed up find it."""
    public = Tournament.objects.filter(is_public=True, kind=Kind.HOSTED)
    return public if viewer and not viewer.is_guest else public.filter(venue=Venue.ONLINE)


def tournaments_of(player: Player) -> QuerySet[Tournament]:
    """Give those that a player runs or has entered. The tour's stops have a page of their own."""
    entered = Entry.objects.filter(player=player).values("tournament")
    return Tournament.objects.filter(Q(organizer=player) | Q(id__in=entered)).exclude(kind=Kind.TOUR)
