from django.utils import timezone

from games.learning.drills import Drill
from games.learning.models import DailyMake
from games.learning.streaks import Streak, streak_of
from games.players.models import Player
from physics import Delivery, Outcome


def practise(drill: Drill, delivery: Delivery, player: Player | None) -> tuple[Outcome, Streak | None]:
    """Bowl one ball. Nothing is kept but a player's make of today's leave, which gives their streak."""
    outcome = drill.play.simulate(delivery)
    today = timezone.localdate()
    if player is None or outcome.standing or drill != Drill.of_the_day(today):
        return outcome, None
    DailyMake.objects.get_or_create(player=player, day=today)
    return outcome, streak_of(player, today)
