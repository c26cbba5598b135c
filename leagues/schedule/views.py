from datetime import timedelta
from urllib.parse import urlsplit

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.core.forms import refusals_on
from games.core.links import absolute_url
from games.players.auth import SignedInRequest
from leagues.core.access import league_for_member, league_for_organizer, organizes
from leagues.core.draws import held_draws
from leagues.core.forms import succeed
from leagues.core.lookups import find_pairing, find_week
from leagues.core.roll_offs import load_awaited_roll_offs
from leagues.corrections.actions import PREVIEW
from leagues.corrections.views import approval_in, confirms_changes
from leagues.models import Bowler
from leagues.schedule import calendars, listing
from leagues.schedule.actions import closing, editing, generating
from leagues.schedule.forms import MoveWeekForm, PairingsForm, PostponeForm


@login_required
def show_schedule(request: SignedInRequest, league_id: str) -> HttpResponse:
    league = league_for_member(league_id, request.user)
    weeks = listing.list_weeks(league)
    remaining = [week for week in weeks if not week.is_closed]
    context = {
        "league": league,
        "weeks": listing.with_weeks_off(weeks),
        "bracket": listing.bracket_of(league, weeks),
        "current": next(iter(remaining), None),
        "teams_have_changed": listing.teams_have_changed(league, weeks),
        "has_manual_weeks": any(week.set_by_hand for week in remaining),
        "held_weeks": [draw.week for draw in held_draws(league)],
        "roll_offs": load_awaited_roll_offs(league),
        "is_organizer": organizes(request.user, league),
    }
    return render(request, "leagues/schedule/season.html", context)


@login_required
@require_POST
@confirms_changes
def make_schedule(request: SignedInRequest, league_id: str) -> HttpResponse:
    keep = "keep_manual" in request.POST
    generating.make_schedule(request.user, league_id, keep_manual=keep, approval=approval_in(request))
    return succeed(request, _("The schedule is made."), "league-schedule", league_id)


@login_required
@confirms_changes
def change_week(request: SignedInRequest, league_id: str, number: int) -> HttpResponse:
    league = league_for_organizer(league_id, request.user)
    week, approval = find_week(league, number), approval_in(request)
    move = MoveWeekForm(request.POST if "day" in request.POST else None, initial={"day": week.date})
    pairs = PairingsForm(week, request.POST if "home0" in request.POST else None)
    if move.is_valid():
        with refusals_on(move):
            editing.move_week(request.user, league_id, number, approval=approval, **move.cleaned_data)
            return succeed(request, _("Week %d is changed.") % number, "league-schedule", league_id)
    if pairs.is_valid():
        with refusals_on(pairs):
            editing.set_pairings(request.user, league_id, number, pairs.matches(), approval)
            return succeed(request, _("Week %d is changed.") % number, "league-schedule", league_id)
    week_later = week.date + timedelta(weeks=1)
    context = {"league": league, "week": week, "move": move, "pairs": pairs, "week_later": week_later}
    return render(request, "leagues/schedule/change_week.html", context)


@login_required
def close_week(request: SignedInRequest, league_id: str, number: int) -> HttpResponse:
    league = league_for_organizer(league_id, request.user)
    if request.method == "POST":
        closing.close_manually(request.user, league_id, number)
        return succeed(request, _("Week %d is closed.") % number, league)
    week = find_week(league, number)
    change = closing.close_manually(request.user, league_id, number, PREVIEW)
    context = {"league": league, "week": week, "change": change, **_by_kind(closing.missing_at_closing(week))}
    return render(request, "leagues/schedule/close_week.html", context)


@login_required
def reopen_week(request: SignedInRequest, league_id: str, number: int) -> HttpResponse:
    if request.method == "POST":
        closing.reopen_week(request.user, league_id, number)
        return succeed(request, _("Week %d is open again.") % number, "league-schedule", league_id)
    change = closing.reopen_week(request.user, league_id, number, PREVIEW)
    context = {"league": change.league, "number": number, "change": change}
    return render(request, "leagues/schedule/reopen_week.html", context)


@login_required
def postpone(request: SignedInRequest, league_id: str, pairing_id: int) -> HttpResponse:
    league = league_for_organizer(league_id, request.user)
    pairing = find_pairing(league, pairing_id)
    form = PostponeForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with refusals_on(form):
            editing.postpone(request.user, league_id, pairing_id, form.cleaned_data["day"])
            return succeed(request, _("The match is postponed."), "league-schedule", league_id)
    missing = _by_kind(closing.missing_in(pairing.week, [pairing]))
    context = {"league": league, "pairing": pairing, "form": form, **missing}
    return render(request, "leagues/schedule/postpone.html", context)


@login_required
@require_POST
def settle(request: SignedInRequest, league_id: str, pairing_id: int) -> HttpResponse:
    editing.settle_manually(request.user, league_id, pairing_id)
    return succeed(request, _("The match is no longer postponed."), "league-schedule", league_id)


@require_safe
@never_cache
def calendar_feed(request: HttpRequest, calendar_key: str) -> HttpResponse:
    bowler = get_object_or_404(Bowler, calendar_key=calendar_key)
    calendar = calendars.calendar_of(bowler, absolute_url(request, bowler.league.get_absolute_url()))
    return HttpResponse(calendar.to_ical(), content_type="text/calendar; charset=utf-8")


@login_required
def calendar_links(request: SignedInRequest, league_id: str) -> HttpResponse:
    """Show the viewer's calendar link. An organizer also gets those of bowlers with no account."""
    league = league_for_member(league_id, request.user)
    bowlers, feeds = list(league.bowlers.filter(player=request.user)), []
    if organizes(request.user, league):
        bowlers += league.bowlers.filter(player=None, has_left=False)
    for bowler in bowlers:
        url = absolute_url(request, reverse("league-calendar", args=[bowler.calendar_key]))
        # A phone imports an http link once. It subscribes to the same address under the webcal scheme.
        feeds.append((bowler, url, urlsplit(url)._replace(scheme="webcal").geturl()))
    return render(request, "leagues/schedule/calendars.html", {"league": league, "feeds": feeds})


@login_required
@require_POST
def replace_link(request: SignedInRequest, league_id: str, bowler_id: int) -> HttpResponse:
    calendars.replace_calendar_link(request.user, league_id, bowler_id)
    return succeed(request, _("The old link no longer works."), "league-calendars", league_id)


def _by_kind(missing: list[closing.MissingGames]) -> dict[str, list[closing.MissingGames]]:
    return {
        "absentees": [each for each in missing if each.series.bowler_id],
        "vacancies": [each for each in missing if not each.series.bowler_id],
    }
