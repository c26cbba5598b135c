from urllib.parse import urlsplit

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.core.links import link_to
from games.players.requests import SignedInRequest
from leagues.access import league_to_see, organizes
from leagues.actions.calendar import replace_calendar_link
from leagues.calendar_feed import calendar_of
from leagues.models import Bowler


@require_safe
@never_cache
def feed(request: HttpRequest, calendar_key: str) -> HttpResponse:
    bowler = get_object_or_404(Bowler, calendar_key=calendar_key)
    calendar = calendar_of(bowler, link_to(request, bowler.league.get_absolute_url()))
    return HttpResponse(calendar.to_ical(), content_type="text/calendar; charset=utf-8")


@login_required
def links(request: SignedInRequest, league_id: str) -> HttpResponse:
    """An organizer also sees the links of bowlers with no account, to pass them on."""
    league = league_to_see(league_id, request.user)
    bowlers = list(league.bowlers.filter(player=request.user))
    if organizes(request.user, league):
        bowlers += league.bowlers.filter(player=None, has_left=False)
    urls = [link_to(request, reverse("league-calendar", args=[bowler.calendar_key])) for bowler in bowlers]
    # A phone imports an http link once. It subscribes to the same address under the webcal scheme.
    feeds = [
        (bowler, url, urlsplit(url)._replace(scheme="webcal").geturl())
        for bowler, url in zip(bowlers, urls, strict=True)
    ]
    return render(request, "leagues/calendars.html", {"league": league, "feeds": feeds})


@login_required
@require_POST
def replace(request: SignedInRequest, league_id: str, bowler_id: int) -> HttpResponse:
    replace_calendar_link(request.user, league_id, bowler_id)
    messages.success(request, _("The link is replaced, and the old one no longer works."))
    return redirect("league-calendars", league_id)
