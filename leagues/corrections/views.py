"""The page that shows what a change would do before it is saved, and the list of saved corrections."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_safe

from leagues.core.access import league_for_member
from leagues.corrections.actions import MAX_REASON_LENGTH, Approval, Change, NeedsConfirmation, SeasonChange
from leagues.models import Correction

CORRECTIONS_PER_PAGE = 50
# The confirmation page sends the form again as it was, but with its own values for these.
OWN_FIELDS = ("csrfmiddlewaretoken", "press", "approved", "reason")


def approval_in(request: HttpRequest) -> Approval:
    return Approval(fingerprint=request.POST.get("approved", ""), reason=request.POST.get("reason", ""))


def confirms_changes(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Show the confirmation page when an action needs it. The view passes `approval_in(request)` to it."""

    @wraps(view)
    def wrapper(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        try:
            return view(request, **kwargs)
        except NeedsConfirmation as refusal:
            return _confirmation_page(request, refusal.change)

    return wrapper


def _confirmation_page(request: HttpRequest, change: SeasonChange) -> HttpResponse:
    context = confirmation_context(request, change, change.league.get_absolute_url())
    return render(request, "leagues/corrections/confirm.html", {"league": change.league, **context})


def confirmation_context(request: HttpRequest, change: Change, home_url: str) -> dict[str, object]:
    """Give what confirm_form.html needs. Cancel leads back to the form, or failing that to `home_url`."""
    referer, is_asked_again = request.headers.get("Referer", ""), "approved" in request.POST
    came_from_form = not is_asked_again and url_has_allowed_host_and_scheme(referer, {request.get_host()})
    return {
        "change": change,
        "sent": [(name, values) for name, values in request.POST.lists() if name not in OWN_FIELDS],
        "is_asked_again": is_asked_again,
        "back": referer if came_from_form else home_url,
        "max_reason_length": MAX_REASON_LENGTH,
    }


@login_required
@require_safe
def list_corrections(request: HttpRequest, league_id: str) -> HttpResponse:
    league = league_for_member(league_id, request.user)
    corrections = Correction.objects.filter(week__league=league).select_related("week", "by")
    page = Paginator(corrections, CORRECTIONS_PER_PAGE).get_page(request.GET.get("page"))
    return render(request, "leagues/corrections/list.html", {"league": league, "page": page})
