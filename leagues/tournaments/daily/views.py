from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.core.dates import utc_today
from games.core.forms import WayField
from games.core.rulesets import WAY_TITLES
from games.players.auth import player_of
from games.players.guests import guests_welcome, player_or_new_guest
from games.players.models import Player
from games.players.preferences import hand_for_new_game
from leagues.tournaments.actions.entering import refusal_to_enter
from leagues.tournaments.daily.actions import resume_or_enter
from leagues.tournaments.daily.boards import ShortBoard
from leagues.tournaments.daily.days import DailyOpen
from leagues.tournaments.onward import table_or_board


class EnterForm(forms.Form):
    by_hand = WayField()


@require_safe
@never_cache
def daily_open(request: HttpRequest) -> HttpResponse:
    """Show both ways' opens. The page hides one, since it may be the device that chooses the way."""
    reader, day = player_of(request.user), utc_today()
    opens = [DailyOpen(day, by_hand) for by_hand in WAY_TITLES]
    context = {
        "terms": opens[0].unsaved(),
        "ways": [_way_context(each, reader) for each in opens],
        "can_start": bool(reader) or guests_welcome(),
        "bowl_view": "daily-open-bowl",
    }
    return render(request, "tournaments/daily/page.html", context)


def _way_context(daily: DailyOpen, reader: Player | None) -> dict[str, Any]:
    today = ShortBoard.of(daily, reader)
    tournament, entry = (today.tournament, today.entry) if today else (daily.unsaved(), None)
    has_entered = entry is not None and not entry.withdrawal
    return {
        "open": daily,
        "today": today,
        "yesterday": ShortBoard.of(daily.day_before, reader),
        "has_entered": has_entered,
        "refusal": None if has_entered else refusal_to_enter(tournament, reader, entry),
    }


@require_http_methods(["GET", "HEAD", "POST"])
def bowl_daily_open(request: HttpRequest) -> HttpResponse:
    """Enter, and go straight to the lane. A GET is somebody coming back from signing in."""
    form = EnterForm(request.POST)
    if request.method != "POST" or not form.is_valid():
        return redirect("daily-open")
    hand = hand_for_new_game(request)
    with player_or_new_guest(request) as player:
        tournament = resume_or_enter(player, by_hand=form.cleaned_data["by_hand"])
    return redirect(table_or_board(player, tournament, hand))
