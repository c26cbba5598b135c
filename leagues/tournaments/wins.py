"""The tournaments that a player has won, for their profile."""

from django.db.models import Q, QuerySet

from leagues.tournaments.models import Kind, Tournament


def tournaments_won(username: str, *, is_own_profile: bool) -> QuerySet[Tournament]:
    """List the wins, latest first. Others do not see one that is by link, as that would give it away."""
    won = Tournament.objects.filter(entries__player__username=username, entries__place=1)
    if not is_own_profile:
        won = won.filter(Q(is_public=True) | Q(kind=Kind.TOUR))
    return won.order_by("-finished_at")
