"""The tournaments that a player has won, for their profile."""

from django.db.models import Q, QuerySet

from leagues.tournaments.models import Entry, Kind, Tournament


def tournaments_won(username: str, *, is_own_profile: bool) -> QuerySet[Tournament]:
    """List the wins, latest first. Others see none of a marked player's, and none that needs its link."""
    wins = Entry.objects.filter(player__username=username, place=1)
    if not is_own_profile:
        is_open_to_all = Q(tournament__is_public=True) | Q(tournament__kind=Kind.TOUR)
        wins = wins.filter(is_open_to_all, player__marked_at=None)
    return Tournament.objects.filter(id__in=wins.values("tournament")).order_by("-finished_at")
