"""The page that shows what a change to a season would do, and asks before it is saved."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_safe

from leagues.core.access import league_for_member
from leagues.corrections.actions import MAX_REASON_LENGTH, Approval, NeedsConfirmation
from leagues.models import Correction, League

R = TypeVar("R", bound=HttpRequest)
P = ParamSpec("P")

# The page sends the form again as it was, but with its own values for these.
OWN_FIELDS = ("csrfmiddlewaretoken", "press", "approved", "reason")


def approval_in(request: HttpRequest) -> Approval:
    return Approval(fingerprint=request.POST.get("approved", ""), reason=request.POST.get("reason", ""))


def confirms_changes(
    view: Callable[Concatenate[R, P], HttpResponse],
) -> Callable[Concatenate[R, P], HttpResponse]:
    """For a view that passes `approval_in(request)` to an action."""

    @wraps(view)
    def asking(request: R, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        try:
            return view(request, *args, **kwargs)
        except NeedsConfirmation as unconfirmed:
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
            return render(request, "leagues/corrections/confirm.html", context)

    return asking


def _page_of_the_form(request: HttpRequest, league: League) -> str:
    page = request.headers.get("Referer", "")
    is_ours = "approved" not in request.POST and url_has_allowed_host_and_scheme(page, {request.get_host()})
    return page if is_ours else league.get_absolute_url()


CORRECTIONS_A_PAGE = 50


@login_required
@require_safe
def list_corrections(request: HttpRequest, league_id: str) -> HttpResponse:
    league = league_for_member(league_id, request.user)
    made = Correction.objects.filter(week__league=league).select_related("week", "by")
    page = Paginator(made, CORRECTIONS_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "leagues/corrections/list.html", {"league": league, "page": page})
