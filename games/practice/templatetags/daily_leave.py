"""Tags for the leave of the day's panel, which any page can include."""

from django import template
from django.http import HttpRequest

from games.core.dates import utc_today
from games.players.auth import player_of
from games.practice.drills import Drill
from games.practice.streaks import Streak, streak_of

register = template.Library()


@register.simple_tag
def todays_drill() -> Drill:
    return Drill.of_the_day(utc_today())


@register.simple_tag
def own_streak(request: HttpRequest) -> Streak | None:
    player = player_of(request.user)
    return streak_of(player, utc_today()) if player else None
