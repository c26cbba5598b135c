from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, RawPostDataException
from django.shortcuts import render
from django.utils.translation import gettext as _

from games.core.errors import Invalid, Refusal


def refusal_page(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    return render(request, "refusal.html", {"refusal": refusal}, status=refusal.status)


class RefusalPageMiddleware:
    """Shows a page's visitor why an action said no. The API answers its own refusals."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, RawPostDataException):
            # A view asked for a body that had already been read as a multipart form.
            exception = Invalid("bad_request", _("That address takes JSON, not a form."))
        if isinstance(exception, Refusal):
            return refusal_page(request, exception)
        return None
