"""When an online match can be bowled. The site's downtime is never counted against it."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.realtime import downtime
from games.tables import clocks
from leagues.models import Pairing, Venue, Week

# The end of a window, in which an outage lengthens it. No window is shorter for having opened late.
LAST_STRETCH = timedelta(hours=48)
SECONDS_A_BALL = clocks.MAX_LIVE_CLOCK_S
# Enough for 21 balls on that clock.
GRACE = timedelta(hours=2)


def lengthened(ends_at: datetime, outages: Iterable[clocks.Span], stretch: timedelta) -> datetime:
    """The end of a stretch whose clock stood still through each outage.

    Bowlers also get as long as the outage lasted, up to the whole stretch, to find the site back.
    """
    counted_to = ends_at - stretch
    for start, end in sorted(outages):
        if end > counted_to and start < ends_at:
            lost = end - max(start, counted_to)
            ends_at = max(ends_at + lost, end + min(lost, stretch))
            counted_to = end
    return ends_at


def after_downtime(ends_at: datetime, stretch: timedelta = LAST_STRETCH) -> datetime:
    return lengthened(ends_at, downtime.measure(ends_at - stretch, timezone.now()).outages, stretch)


def planned_end(pairing: Pairing) -> datetime:
    return max(pairing.postponed_until or pairing.week.closes_at, pairing.week.closes_at)


def is_over(planned: datetime, *, game_in_play: bool) -> bool:
    """Whether the window has run out, and any grace, with the site known to have been up."""
    now = timezone.now()
    known_until = downtime.measure(now, now).known_until
    ends_at = after_downtime(planned)
    if game_in_play:
        ends_at = after_downtime(ends_at + GRACE, GRACE)
    return ends_at <= known_until


def unsettled_pairings() -> QuerySet[Pairing]:
    """The online matches of open weeks, and those postponed from closed ones."""
    unsettled = Q(week__status=Week.Status.OPEN) | Q(
        week__status=Week.Status.CLOSED, postponed_until__isnull=False
    )
    pairings = Pairing.objects.filter(unsettled, week__league__venue=Venue.ONLINE)
    return pairings.select_related("week__league", "home", "away").order_by("week__number", "first_lane")
