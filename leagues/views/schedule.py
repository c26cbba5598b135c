from collections.abc import Callable
from datetime import timedelta

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.core.forms import refusals_on
from games.players.requests import SignedInRequest
from leagues.access import league_to_run, league_to_see, organizes
from leagues.actions.rescheduling import move_week, set_pairings
from leagues.actions.schedule import make_schedule
from leagues.draws import held_draws
from leagues.fixture_list import bracket_of, fixture_list, teams_have_changed
from leagues.forms.schedule import MoveForm, PairingsForm
from leagues.timetable import find_week
from leagues.views.confirming import approval_in, asks_first


def accepted(form: forms.Form, action: Callable[[], None]) -> bool:
    """Run a valid form's action, and show its refusal on the form."""
    if form.is_valid():
        with refusals_on(form):
            action()
    return form.is_valid()


@login_required
def season(request: SignedInRequest, league_id: str) -> HttpResponse:
    league = league_to_see(league_id, request.user)
    weeks = fixture_list(league)
    context = {
        "league": league,
        "weeks": weeks,
        "bracket": bracket_of(league, weeks),
        "current": next((each.week for each in weeks if each.week.status != each.week.Status.CLOSED), None),
        "teams_have_changed": teams_have_changed(league, weeks),
        "has_weeks_by_hand": any(
            each.week.set_by_hand and each.week.status != each.week.Status.CLOSED for each in weeks
        ),
        "held_weeks": [draw.week for draw in held_draws(league)],
        "organizes": organizes(request.user, league),
    }
    return render(request, "leagues/schedule.html", context)


@login_required
@require_POST
@asks_first
def make(request: SignedInRequest, league_id: str) -> HttpResponse:
    keep_by_hand = "keep_by_hand" in request.POST
    make_schedule(request.user, league_id, keep_by_hand=keep_by_hand, approval=approval_in(request))
    messages.success(request, _("The schedule is made."))
    return redirect("league-schedule", league_id)


@login_required
@asks_first
def change_week(request: SignedInRequest, league_id: str, number: int) -> HttpResponse:
    league = league_to_run(league_id, request.user)
    week = find_week(league, number)
    move = MoveForm(request.POST if "day" in request.POST else None, initial={"day": week.date})
    pairs = PairingsForm(week, request.POST if "home0" in request.POST else None)
    approval = approval_in(request)
    if accepted(
        move, lambda: move_week(request.user, league_id, number, approval=approval, **move.cleaned_data)
    ) or accepted(pairs, lambda: set_pairings(request.user, league_id, number, pairs.matches(), approval)):
        messages.success(request, _("Week %d is changed.") % number)
        return redirect("league-schedule", league_id)
    context = {
        "league": league,
        "week": week,
        "move": move,
        "pairs": pairs,
        "week_later": week.date + timedelta(weeks=1),
        "pairings": week.pairings.select_related("home", "away"),
    }
    return render(request, "leagues/change_week.html", context)
