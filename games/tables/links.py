from django.http import HttpRequest
from django.urls import reverse

from games.core.links import link_to
from games.players.models import Player
from games.tables.match import Match
from games.tables.models import Status


def invite_url(request: HttpRequest, match: Match, viewer: Player | None) -> str | None:
    """The link that a seated player can hand out while a seat is open."""
    if match.table.status != Status.WAITING or not match.seat_of(viewer):
        return None
    path = reverse("table-invite", args=[match.table.id, match.table.invite])
    return link_to(request, path)
