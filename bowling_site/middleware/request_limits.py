"""Refuses a request that is too big, comes too often or holds a NUL, before any view sees it."""

import re
from collections.abc import Callable
from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from bowling_site.api.errors import is_api_request, refusal_response
from bowling_site.middleware.refusal_pages import refusal_page
from games.core.errors import Invalid, Refusal
from games.players.auth import player_of
from games.players.rate_limits import MINUTE_S, TooManyRequests, count_request
from leagues.importing.reader.limits import MAX_BYTES

API_DOCS = ("/v1/openapi.json", "/v1/docs")
SHEET_UPLOAD = re.compile(r"/leagues/[^/]+/import/upload")


class RequestTooLarge(Refusal):
    status = 413


def limits_middleware(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        try:
            check_size(request)
            check_no_nul(request)
            if is_counted_here(request):
                count_request(request, player_of(request.user))
        except TooManyRequests as refusal:
            response = answer(request, refusal)
            response["Retry-After"] = refusal.wait_s
            return response
        except (RequestTooLarge, Invalid) as refusal:
            return answer(request, refusal)
        response = get_response(request)
        if response.status_code == HTTPStatus.TOO_MANY_REQUESTS:
            # allauth's own refusals name no wait.
            response.headers.setdefault("Retry-After", MINUTE_S)
        return response

    return middleware


def is_counted_here(request: HttpRequest) -> bool:
    """The API counts its own, once it knows whose token it has been sent. Its description asks for none."""
    return request.path.endswith(API_DOCS) if is_api_request(request) else request.path != "/healthz"


def answer(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    return refusal_response(refusal) if is_api_request(request) else refusal_page(request, refusal)


def max_body_bytes(path: str) -> int:
    return settings.DATA_UPLOAD_MAX_MEMORY_SIZE + (MAX_BYTES if SHEET_UPLOAD.fullmatch(path) else 0)


def check_size(request: HttpRequest) -> None:
    """The server stops reading a body of no stated length at the limit, and states how far it got."""
    length, most = request.headers.get("Content-Length", ""), max_body_bytes(request.path)
    if length.isdecimal() and int(length) > most:
        raise RequestTooLarge("too_big", _("That request is too big. The limit is %d KB.") % (most // 1024))


def check_no_nul(request: HttpRequest) -> None:
    """PostgreSQL cannot even look for one. The API takes no forms, and its schemas check its bodies."""
    fields = [*request.GET.lists(), *([] if is_api_request(request) else request.POST.lists())]
    if "\0" in request.path or any("\0" in value for _name, values in fields for value in values):
        raise Invalid("bad_request", _("That request has a null character, which no text here can hold."))
