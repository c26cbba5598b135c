"""Measuring the site's downtime from its heartbeats, so that nobody misses a deadline because of it."""

import logging
import time
from dataclasses import dataclass
from datetime import datetime, timedelta
from threading import Thread

from django.core.cache import cache
from django.db import Error, connection, transaction
from django.db.models import F
from django.dispatch import Signal
from django.utils import timezone

from games.realtime.models import Heartbeat, Outage

logger = logging.getLogger(__name__)

HEARTBEAT_INTERVAL_S = 1
MAX_SILENCE = timedelta(seconds=3)
# A smaller step, such as two machines that disagree make again and again, must not reset the rate limits.
MIN_STEP_TO_CLEAR_CACHE = timedelta(minutes=1)

Span = tuple[datetime, datetime]

# Sent inside a transaction when the machine's clock has been put back `by` so much. A time that was noted
# within the span `changed_within` may already be by the new clock.
clock_put_back = Signal()

# When this process last compared the machine's clock with the heartbeats.
_checked_at_s = time.monotonic()


@dataclass(frozen=True, slots=True)
class Downtime:
    """The outages that there have been since some moment."""

    since: datetime
    outages: list[Span]
    # After this, a part may be down that has not yet been silent for long enough to show it.
    known_until: datetime

    def credit(
        self, deadline: datetime, *, min_grace: timedelta = timedelta(0), max_grace: timedelta
    ) -> datetime:
        """Move a deadline as if its clock had stood still through each outage.

        People also need time to find that the site is back. So the deadline is at least as long after
        an outage as the outage lasted, within the limits of `min_grace` and `max_grace`.
        """
        counted_to = self.since
        for start, end in sorted(self.outages):
            if end > counted_to and start < deadline:
                lost = end - max(start, counted_to)
                deadline = max(deadline + lost, end + min(max(lost, min_grace), max_grace))
                counted_to = end
        return deadline


def record_heartbeat(part: Heartbeat.Part) -> None:
    """Note that this part is working, and store any gap since it last was as an outage.

    A clock that is put forward leaves such a gap. One that is put back leaves a heartbeat in the future.
    """
    global _checked_at_s
    with transaction.atomic():
        # Both parts' rows are locked, so that only one part answers a change of the clock.
        beats = dict(Heartbeat.objects.select_for_update().order_by("part").values_list("part", "at"))
        now, now_s = timezone.now(), time.monotonic()
        if (ahead := max(beats.values(), default=now) - now) > MAX_SILENCE:
            unchecked = timedelta(seconds=now_s - _checked_at_s) + MAX_SILENCE
            # The span ends after now since, on PostgreSQL, turns go on beginning while deadlines are moved.
            follow_clock_back(ahead, changed_within=(now - unchecked, now + MAX_SILENCE))
            beats = {name: at - ahead for name, at in beats.items()}
        if now - beats.get(part, now) > MAX_SILENCE:
            Outage.objects.create(part=part, started_at=beats[part], ended_at=now)
        Heartbeat.objects.bulk_create(
            [Heartbeat(part, now)], update_conflicts=True, unique_fields=["part"], update_fields=["at"]
        )
    _checked_at_s = now_s


def follow_clock_back(by: timedelta, changed_within: Span) -> None:
    """Move back what was timed by the old clock. A league's weeks are dates in the calendar, and stay."""
    logger.warning("The machine's clock was put back by %s, and every table's deadline with it.", by)
    Heartbeat.objects.update(at=F("at") - by)
    Outage.objects.update(started_at=F("started_at") - by, ended_at=F("ended_at") - by)
    clock_put_back.send(Heartbeat, by=by, changed_within=changed_within)
    if by >= MIN_STEP_TO_CLEAR_CACHE:
        # The rate limits' counts expire by the old clock, so they would shut people out for the whole step.
        cache.clear()


def is_alive(part: Heartbeat.Part, within: timedelta) -> bool:
    now = timezone.now()
    return Heartbeat.objects.filter(part=part, at__range=(now - within, now + MAX_SILENCE)).exists()


def measure(since: datetime, now: datetime) -> Downtime:
    """Find the outages that have ended since a moment, and any that is still going on."""
    # Heartbeats first: a gap that closes between the two queries is then seen twice, and not missed.
    beats = list(Heartbeat.objects.values_list("at", flat=True))
    ended = Outage.objects.filter(ended_at__gt=since).values_list("started_at", "ended_at")
    ongoing = [(at, now) for at in beats if now - at > MAX_SILENCE]
    return Downtime(since, [*ended, *ongoing], known_until=min([*beats, now]))


def last_outage_ended() -> datetime | None:
    return Outage.objects.order_by("ended_at").values_list("ended_at", flat=True).last()


def start_web_heartbeat() -> None:
    """Record the web server's heartbeat until this process ends, in a thread: Daphne has no start-up hook."""

    def beat() -> None:
        while True:
            try:
                record_heartbeat(Heartbeat.Part.WEB)
            except Error as error:
                logger.warning("The heartbeat cannot reach the database: %s", error)
            # Nothing stops this thread, so a connection that it kept would still be open at exit.
            connection.close()
            time.sleep(HEARTBEAT_INTERVAL_S)

    Thread(target=beat, name="Heartbeat", daemon=True).start()
