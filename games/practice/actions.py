from dataclasses import replace
from datetime import timedelta

from django.utils import timezone

from games.players.models import Player
from games.practice.drills import Drill, utc_today
from games.practice.models import DailyMake
from games.practice.streaks import Streak, streak_of
from physics import Delivery, Outcome

# For somebody who was still trying when the day turned.
GRACE_PERIOD = timedelta(hours=1)


def practise(drill: Drill, delivery: Delivery, player: Player | None) -> tuple[Outcome, Streak | None]:
    """Bowl one ball. Nothing is kept but a player's make of a leave of the day, which gives their streak."""
    outcome = drill.play.simulate(delivery)
    today = utc_today()
    open_days = today, (timezone.now() - GRACE_PERIOD).date()
    day = next((day for day in open_days if drill == Drill.of_the_day(day)), None)
    if player is None or outcome.standing or day is None:
        return outcome, None
    DailyMake.objects.get_or_create(player=player, day=day)
    return outcome, replace(streak_of(player, today), made_late=day != today)
