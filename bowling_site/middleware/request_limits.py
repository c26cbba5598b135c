"""Refuses a request that is too big, comes too often or holds a NUL, before any view sees it."""

import re
from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from bowling_site.api.errors import is_api_request, refusal_response
from bowling_site.middleware import GetResponse
from bowling_site.middleware.refusal_pages import refusal_page
from games.core.errors import Invalid, Refusal
from games.core.spreadsheets.limits import MAX_BYTES
from games.players.auth import player_of
from games.players.rate_limits import MINUTE_S, count_request
from games.scorebook.history.reader.table import HISTORY_LIMITS

API_DOCS = ("/v1/openapi.json", "/v1/docs")
# The paths that take a spreadsheet, and how big it may be. deploy/nginx.conf has the same rules.
UPLOADS = {
    re.compile(r"/leagues/[^/]+/import/.+"): MAX_BYTES,
    re.compile(r"/tournaments/[^/]+/import"): MAX_BYTES,
    re.compile(r"/scorebook/history/import"): HISTORY_LIMITS.max_bytes,
}


class RequestTooLarge(Refusal):
    status = 413


def limits_middleware(get_response: GetResponse) -> GetResponse:
    def middleware(request: HttpRequest) -> HttpResponse:
        try:
            check_size(request)
            check_no_nul(request)
            if is_counted_here(request):
                count_request(request, player_of(request.user))
        except Refusal as refusal:
            return refusal_response(refusal) if is_api_request(request) else refusal_page(request, refusal)
        response = get_response(request)
        if response.status_code == HTTPStatus.TOO_MANY_REQUESTS:
            # allauth's own refusals name no wait.
            response.headers.setdefault("Retry-After", MINUTE_S)
        return response

    return middleware


def is_counted_here(request: HttpRequest) -> bool:
    """The API counts a request itself, once it has read the token. Its docs take no token, so count here."""
    return request.path.endswith(API_DOCS) if is_api_request(request) else request.path != "/healthz"


def max_body_bytes(path: str) -> int:
    file_bytes = next((max_bytes for paths, max_bytes in UPLOADS.items() if paths.fullmatch(path)), 0)
    return settings.DATA_UPLOAD_MAX_MEMORY_SIZE + file_bytes


def check_size(request: HttpRequest) -> None:
    """Refuse a body over the limit. If it stated no length, `internals/daphne_bodies.py` has added one."""
    length, max_bytes = request.headers.get("Content-Length", ""), max_body_bytes(request.path)
    if length.isdecimal() and int(length) > max_bytes:
        detail = _("That request is too big. The limit is %d KB.") % (max_bytes // 1024)
        raise RequestTooLarge("too_big", detail)


def check_no_nul(request: HttpRequest) -> None:
    """Refuse a NUL, which PostgreSQL cannot even search for. The API's schemas check its own bodies."""
    fields = [*request.GET.lists(), *([] if is_api_request(request) else request.POST.lists())]
    if "\0" in request.path or any("\0" in value for _name, values in fields for value in values):
        raise Invalid("bad_request", _("That request has a null character, which no text here can hold."))
