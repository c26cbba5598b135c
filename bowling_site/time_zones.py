"""Shows every date and time in the reader's own zone, which their browser names in a cookie."""

from collections.abc import Callable
from functools import cache
from zoneinfo import available_timezones

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

COOKIE = "time_zone"

known_zones = cache(available_timezones)


def time_zone_middleware(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        zone = request.COOKIES.get(COOKIE, "")
        with timezone.override(zone if zone and zone in known_zones() else settings.TIME_ZONE):
            return get_response(request)

    return middleware
