"""Turns a refusal that a view did not catch into a page that says why. The API answers its own."""

from django.http import HttpRequest, HttpResponse, RawPostDataException
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.core.errors import Invalid, Refusal
from games.players.guests import SignUpRequired, TooManyGuests

HEADINGS = {
    403: _("You are not allowed to do that"),
    404: _("That could not be found"),
    409: _("That cannot be done right now"),
    413: _("That is too big to send"),
    422: _("That request is not valid"),
    429: _("Too many tries"),
}


def refusal_page(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    context = {"heading": HEADINGS[refusal.status], "explanation": refusal.detail}
    if isinstance(refusal, SignUpRequired | TooManyGuests):
        page = render_to_string("players/sign_up_first.html", context | {"next": way_back(request)}, request)
    else:
        page = render_to_string("error.html", context | {"is_forbidden": refusal.status == 403}, request)
    return HttpResponse(page, status=refusal.status, headers=refusal.headers)


def way_back(request: HttpRequest) -> str:
    """Say where to go after signing up: to the page that was refused, or the one that had the form."""
    if request.method != "POST":
        return request.get_full_path()
    page = request.headers.get("Referer", "")
    return page if url_has_allowed_host_and_scheme(page, request.get_host()) else reverse("home")


class RefusalPageMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, RawPostDataException):
            # A view asked for a body that had already been read as a multipart form.
            exception = Invalid("bad_request", gettext("That address takes JSON, not a form."))
        return refusal_page(request, exception) if isinstance(exception, Refusal) else None
