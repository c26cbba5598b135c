from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.players.requests import SignedInRequest
from leagues.access import league_to_run
from leagues.actions.closing import close_by_hand, reopen_week
from leagues.actions.corrections import PREVIEW
from leagues.actions.rescheduling import postpone, settle_by_hand
from leagues.forms.schedule import PostponeForm
from leagues.gaps import Gap, gaps_at_closing, gaps_in
from leagues.timetable import find_pairing, find_week
from leagues.views.schedule import accepted


@login_required
def close(request: SignedInRequest, league_id: str, number: int) -> HttpResponse:
    league = league_to_run(league_id, request.user)
    if request.method == "POST":
        close_by_hand(request.user, league_id, number)
        messages.success(request, _("Week %d is closed.") % number)
        return redirect(league)
    week = find_week(league, number)
    change = close_by_hand(request.user, league_id, number, PREVIEW)
    context = {"league": league, "week": week, "change": change, **_warning(gaps_at_closing(week))}
    return render(request, "leagues/close_week.html", context)


@login_required
def reopen(request: SignedInRequest, league_id: str, number: int) -> HttpResponse:
    if request.method == "POST":
        reopen_week(request.user, league_id, number)
        messages.success(request, _("Week %d is open again.") % number)
        return redirect("league-schedule", league_id)
    change = reopen_week(request.user, league_id, number, PREVIEW)
    context = {"league": change.league, "number": number, "change": change}
    return render(request, "leagues/reopen_week.html", context)


@login_required
def postponement(request: SignedInRequest, league_id: str, pairing_id: int) -> HttpResponse:
    league = league_to_run(league_id, request.user)
    pairing = find_pairing(league, pairing_id)
    form = PostponeForm(request.POST if request.method == "POST" else None)
    if accepted(form, lambda: postpone(request.user, league_id, pairing_id, form.cleaned_data["day"])):
        messages.success(request, _("The match is postponed."))
        return redirect("league-schedule", league_id)
    context = {
        "league": league,
        "pairing": pairing,
        "form": form,
        **_warning(gaps_in(pairing.week, [pairing])),
    }
    return render(request, "leagues/postpone.html", context)


@login_required
@require_POST
def settle(request: SignedInRequest, league_id: str, pairing_id: int) -> HttpResponse:
    settle_by_hand(request.user, league_id, pairing_id)
    messages.success(request, _("The match is no longer postponed."))
    return redirect("league-schedule", league_id)


def _warning(gaps: list[Gap]) -> dict[str, list[Gap]]:
    return {
        "absentees": [gap for gap in gaps if gap.series.bowler_id],
        "vacancies": [gap for gap in gaps if not gap.series.bowler_id],
    }
