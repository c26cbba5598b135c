"""The page that shows what a change to a season would do, and asks before it is saved."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import url_has_allowed_host_and_scheme

from leagues.actions.corrections import MAX_REASON_LENGTH, Approval, Unconfirmed
from leagues.models import League

R = TypeVar("R", bound=HttpRequest)
P = ParamSpec("P")

# The page sends the form again as it was, but with its own values for these.
OWN_FIELDS = ("csrfmiddlewaretoken", "press", "approved", "reason")


def approval_in(request: HttpRequest) -> Approval:
    return Approval(fingerprint=request.POST.get("approved", ""), reason=request.POST.get("reason", ""))


def asks_first(
    view: Callable[Concatenate[R, P], HttpResponse],
) -> Callable[Concatenate[R, P], HttpResponse]:
    """For a view that passes `approval_in(request)` to an action."""

    @wraps(view)
    def asking(request: R, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        try:
            return view(request, *args, **kwargs)
        except Unconfirmed as unconfirmed:
            sent, league = request.POST, unconfirmed.change.league
            context = {
                "league": league,
                "change": unconfirmed.change,
                "sent": [
                    (name, value) for name in sent if name not in OWN_FIELDS for value in sent.getlist(name)
                ],
                "reason": sent.get("reason", ""),
                "is_asked_again": "approved" in sent,
                "back": _page_of_the_form(request, league),
                "longest_reason": MAX_REASON_LENGTH,
            }
            return render(request, "leagues/confirm.html", context)

    return asking


def _page_of_the_form(request: HttpRequest, league: League) -> str:
    page = request.headers.get("Referer", "")
    is_ours = "approved" not in request.POST and url_has_allowed_host_and_scheme(page, {request.get_host()})
    return page if is_ours else league.get_absolute_url()
