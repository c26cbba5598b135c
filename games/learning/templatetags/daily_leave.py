from django import template
from django.http import HttpRequest
from django.utils import timezone

from games.learning.drills import Drill
from games.learning.streaks import Streak, streak_of
from games.tables.access import player_of

register = template.Library()


@register.simple_tag
def todays_drill() -> Drill:
    return Drill.of_the_day(timezone.localdate())


@register.simple_tag
def own_streak(request: HttpRequest) -> Streak | None:
    player = player_of(request.user)
    return streak_of(player, timezone.localdate()) if player else None
