"""When an online match ends. Time during which the site was down is given back to its bowlers."""

from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone

from games.realtime import downtime
from leagues.models import Game, Series

# Downtime in this last stretch of a week extends the week. A week that opens late is at least this long.
LAST_STRETCH = timedelta(hours=48)
# Extra time for a game in play when its week ends: enough for 21 balls of five minutes.
GRACE = timedelta(hours=2)


def after_downtime(ends_at: datetime, stretch: timedelta = LAST_STRETCH) -> datetime:
    return downtime.measure(ends_at - stretch, timezone.now()).credit(ends_at, max_grace=stretch)


def is_over(planned: datetime, lineups: QuerySet[Series]) -> bool:
    """Say whether these lineups' time has run out, with the site known to have been up until then."""
    now = timezone.now()
    known_until = downtime.measure(now, now).known_until
    ends_at = after_downtime(planned)
    if lineups.filter(games__kind=Game.Kind.IN_PLAY).exists():
        ends_at = after_downtime(ends_at + GRACE, GRACE)
    return ends_at <= known_until
