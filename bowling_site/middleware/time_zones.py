"""Shows every date and time in the reader's own zone, which their browser names in a cookie."""

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from bowling_site.api.errors import is_api_request
from bowling_site.middleware import GetResponse
from games.core.dates import time_zone_names
from games.players.actions import remember_time_zone
from games.players.auth import player_of

COOKIE = "time_zone"


def time_zone_middleware(get_response: GetResponse) -> GetResponse:
    def middleware(request: HttpRequest) -> HttpResponse:
        with timezone.override(zone_of(request)):
            return get_response(request)

    return middleware


def zone_of(request: HttpRequest) -> str | None:
    """Return the reader's zone. A player's is stored too, for mail and for a browser with no cookie yet."""
    named = request.COOKIES.get(COOKIE)
    zone = named if named in time_zone_names() else None
    # The API has not yet found out who is calling.
    player = None if is_api_request(request) else player_of(request.user)
    if player is None:
        return zone
    if zone and zone != player.time_zone:
        remember_time_zone(player, zone)
    return zone or player.time_zone or None
