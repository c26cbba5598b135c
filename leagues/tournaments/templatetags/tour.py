"""The tour, the daily open and a player's wins, for the pages that other views draw."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import Any

from django import template
from django.db.models import Count, Q

from games.core.dates import utc_today
from games.core.rulesets import WAY_TITLES
from games.players.auth import player_of
from games.players.guests import SignUpRequired
from games.players.models import Player
from games.players.preferences import preferences_of
from leagues.tournaments.actions.entering import refusal_to_enter
from leagues.tournaments.daily.days import DailyOpen
from leagues.tournaments.draws.matches import ScoreState
from leagues.tournaments.models import Entry, Tournament
from leagues.tournaments.tour.career import Career
from leagues.tournaments.wins import tournaments_won

register = template.Library()

MAX_WINS_SHOWN = 30


@register.simple_tag(takes_context=True)
def tour_career(context: template.RequestContext) -> Career:
    return Career.of(player_of(context.request.user))


@register.simple_tag(takes_context=True)
def daily_open_summary(context: template.RequestContext) -> dict[str, Any]:
    """Give today's terms, and the reader's entries of today and yesterday in either way."""
    today, reader = DailyOpen(utc_today(), by_hand=False), player_of(context.request.user)
    entries = []
    if reader:
        recent = reader.tournament_entries.filter(tournament__day__gte=today.day_before.day)
        bowled = Count("scores", filter=~Q(scores__state=ScoreState.IN_PLAY))
        entries = list(recent.annotate(bowled=bowled).select_related("tournament").order_by("pk"))
    standing = [entry for entry in entries if not entry.withdrawal]
    todays = [entry for entry in standing if entry.tournament.day == today.day]
    return {
        "terms": today.unsaved(),
        "open_ways": [] if todays else list(_ways_open_to(reader, today.day, entries)),
        "has_entered": bool(todays),
        "unfinished": next((each.tournament for each in todays if each.bowled < each.tournament.games), None),
        "placed": [entry for entry in standing if entry.place],
    }


def _ways_open_to(reader: Player | None, day: date, entries: Sequence[Entry]) -> Iterator[bool]:
    """Give each way whose open would take the reader. One who need only sign in is led to do so."""
    opens = Tournament.objects.filter(day=day).annotate(entry_count=Count("entries"))
    stored = {each.by_hand: (each, each.entry_count) for each in opens}
    for by_hand in WAY_TITLES:
        tournament, count = stored.get(by_hand) or (DailyOpen(day, by_hand).unsaved(), 0)
        entry = next((each for each in entries if each.tournament == tournament), None)
        refusal = refusal_to_enter(tournament, reader, entry, entry_count=count)
        if refusal is None or isinstance(refusal, SignUpRequired):
            yield by_hand


@register.simple_tag(takes_context=True)
def tour_attempt(context: template.RequestContext, tournament: Tournament) -> dict[str, Any] | None:
    """Say how the reader's own attempt at a stop stands. Give None for any other tournament or reader."""
    reader = player_of(context.request.user)
    if not (reader and tournament.tour_stop):
        return None
    career = Career.of(reader)
    progress = career.at(tournament.tour_stop)
    entry = next((each for each in progress.attempts if each.tournament == tournament), None)
    if entry is None:
        return None
    chosen = preferences_of(context.request).by_hand
    return {
        "career": career,
        "progress": progress,
        "is_running": progress.running == tournament,
        "is_won": entry.place == 1,
        "following": next(iter(career.stops[tournament.tour_stop :]), None),
        "by_hand": tournament.by_hand if chosen is None else chosen,
    }


@register.inclusion_tag("tournaments/wins.html", takes_context=True)
def tournament_wins(context: template.RequestContext, username: str) -> dict[str, Any]:
    won = tournaments_won(username, is_own_profile=context.request.user.get_username() == username)
    shown = list(won[:MAX_WINS_SHOWN])
    return {"wins": shown, "count": won.count() if len(shown) == MAX_WINS_SHOWN else len(shown)}
