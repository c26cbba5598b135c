"""Shows every date and time in the reader's own zone, which their browser names in a cookie."""

from collections.abc import Callable
from functools import cache
from zoneinfo import available_timezones

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from bowling_site.api.errors import is_api_request
from games.players.actions import remember_time_zone
from games.players.auth import player_of

COOKIE = "time_zone"

known_zones = cache(available_timezones)


def time_zone_middleware(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        with timezone.override(zone_of(request)):
            return get_response(request)

    return middleware


def zone_of(request: HttpRequest) -> str | None:
    """A player's zone is also stored, for their mail and for a browser that has not yet named its own."""
    named = request.COOKIES.get(COOKIE)
    zone = named if named and named in known_zones() else None
    # The API has not yet found out who is calling.
    player = None if is_api_request(request) else player_of(request.user)
    if player is None:
        return zone
    if zone and zone != player.time_zone:
        remember_time_zone(player, zone)
    return zone or player.time_zone or None
