from collections.abc import Callable
from datetime import timedelta
from urllib.parse import urlsplit

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.core.forms import refusals_on
from games.core.links import absolute_url
from games.players.auth import SignedInRequest
from leagues.core.access import league_for_member, league_for_organizer, organizes
from leagues.core.draws import held_draws
from leagues.core.lookups import find_pairing, find_week
from leagues.corrections.actions import PREVIEW
from leagues.corrections.views import approval_in, confirms_changes
from leagues.models import Bowler
from leagues.schedule.actions.closing import close_by_hand, reopen_week
from leagues.schedule.actions.editing import move_week, postpone, set_pairings, settle_by_hand
from leagues.schedule.actions.generating import make_schedule
from leagues.schedule.calendars import calendar_of, replace_calendar_link
from leagues.schedule.forms import MoveWeekForm, PairingsForm, PostponeForm
from leagues.schedule.listing import bracket_of, list_weeks, teams_have_changed
from leagues.schedule.missing_games import MissingGames, missing_at_closing, missing_in


def accepted(form: forms.Form, action: Callable[[], None]) -> bool:
    """Run a valid form's action, and show its refusal on the form."""
    if form.is_valid():
        with refusals_on(form):
            action()
    return form.is_valid()


@login_required
def season(request: SignedInRequest, league_id: str) -> HttpResponse:
    league = league_for_member(league_id, request.user)
    weeks = list_weeks(league)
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
    return render(request, "leagues/schedule/season.html", context)


@login_required
@require_POST
@confirms_changes
def make(request: SignedInRequest, league_id: str) -> HttpResponse:
    keep_by_hand = "keep_by_hand" in request.POST
    make_schedule(request.user, league_id, keep_by_hand=keep_by_hand, approval=approval_in(request))
    messages.success(request, _("The schedule is made."))
    return redirect("league-schedule", league_id)


@login_required
@confirms_changes
def change_week(request: SignedInRequest, league_id: str, number: int) -> HttpResponse:
    league = league_for_organizer(league_id, request.user)
    week = find_week(league, number)
    move = MoveWeekForm(request.POST if "day" in request.POST else None, initial={"day": week.date})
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
    return render(request, "leagues/schedule/change_week.html", context)


@login_required
def close(request: SignedInRequest, league_id: str, number: int) -> HttpResponse:
    league = league_for_organizer(league_id, request.user)
    if request.method == "POST":
        close_by_hand(request.user, league_id, number)
        messages.success(request, _("Week %d is closed.") % number)
        return redirect(league)
    week = find_week(league, number)
    change = close_by_hand(request.user, league_id, number, PREVIEW)
    context = {"league": league, "week": week, "change": change, **_warning(missing_at_closing(week))}
    return render(request, "leagues/schedule/close_week.html", context)


@login_required
def reopen(request: SignedInRequest, league_id: str, number: int) -> HttpResponse:
    if request.method == "POST":
        reopen_week(request.user, league_id, number)
        messages.success(request, _("Week %d is open again.") % number)
        return redirect("league-schedule", league_id)
    change = reopen_week(request.user, league_id, number, PREVIEW)
    context = {"league": change.league, "number": number, "change": change}
    return render(request, "leagues/schedule/reopen_week.html", context)


@login_required
def postponement(request: SignedInRequest, league_id: str, pairing_id: int) -> HttpResponse:
    league = league_for_organizer(league_id, request.user)
    pairing = find_pairing(league, pairing_id)
    form = PostponeForm(request.POST if request.method == "POST" else None)
    if accepted(form, lambda: postpone(request.user, league_id, pairing_id, form.cleaned_data["day"])):
        messages.success(request, _("The match is postponed."))
        return redirect("league-schedule", league_id)
    context = {
        "league": league,
        "pairing": pairing,
        "form": form,
        **_warning(missing_in(pairing.week, [pairing])),
    }
    return render(request, "leagues/schedule/postpone.html", context)


@login_required
@require_POST
def settle(request: SignedInRequest, league_id: str, pairing_id: int) -> HttpResponse:
    settle_by_hand(request.user, league_id, pairing_id)
    messages.success(request, _("The match is no longer postponed."))
    return redirect("league-schedule", league_id)


def _warning(gaps: list[MissingGames]) -> dict[str, list[MissingGames]]:
    return {
        "absentees": [gap for gap in gaps if gap.series.bowler_id],
        "vacancies": [gap for gap in gaps if not gap.series.bowler_id],
    }


@require_safe
@never_cache
def calendar_feed(request: HttpRequest, calendar_key: str) -> HttpResponse:
    bowler = get_object_or_404(Bowler, calendar_key=calendar_key)
    calendar = calendar_of(bowler, absolute_url(request, bowler.league.get_absolute_url()))
    return HttpResponse(calendar.to_ical(), content_type="text/calendar; charset=utf-8")


@login_required
def calendar_links(request: SignedInRequest, league_id: str) -> HttpResponse:
    """An organizer also sees the links of bowlers with no account, to pass them on."""
    league = league_for_member(league_id, request.user)
    bowlers = list(league.bowlers.filter(player=request.user))
    if organizes(request.user, league):
        bowlers += league.bowlers.filter(player=None, has_left=False)
    urls = [
        absolute_url(request, reverse("league-calendar", args=[bowler.calendar_key])) for bowler in bowlers
    ]
    # A phone imports an http link once. It subscribes to the same address under the webcal scheme.
    feeds = [
        (bowler, url, urlsplit(url)._replace(scheme="webcal").geturl())
        for bowler, url in zip(bowlers, urls, strict=True)
    ]
    return render(request, "leagues/schedule/calendars.html", {"league": league, "feeds": feeds})


@login_required
@require_POST
def replace_calendar(request: SignedInRequest, league_id: str, bowler_id: int) -> HttpResponse:
    replace_calendar_link(request.user, league_id, bowler_id)
    messages.success(request, _("The link is replaced, and the old one no longer works."))
    return redirect("league-calendars", league_id)
