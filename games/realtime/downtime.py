"""Measuring downtime, so that nobody forfeits through it."""

import logging
import time
from dataclasses import dataclass
from datetime import datetime, timedelta
from threading import Thread

from django.db import Error, close_old_connections, transaction
from django.utils import timezone

from games.tables.clock_changes import follow_clock_back
from games.tables.clocks import Span
from games.tables.models import Heartbeat, Outage

logger = logging.getLogger(__name__)

STAMP_EVERY_S = 1
MAX_SILENCE = timedelta(seconds=3)

# When this process last compared the machine's clock with the stamps.
_looked_at_s = time.monotonic()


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
    """Note that this part is working, and any gap since it last was.

    A clock that is put forward leaves such a gap. One that is put back leaves a stamp in the future.
    """
    global _looked_at_s
    with transaction.atomic():
        # Both are locked, so that only one part answers a change of the clock.
        stamps = dict(Heartbeat.objects.select_for_update().order_by("part").values_list("part", "at"))
        now, now_s = timezone.now(), time.monotonic()
        if (ahead := max(stamps.values(), default=now) - now) > MAX_SILENCE:
            unseen = timedelta(seconds=now_s - _looked_at_s) + MAX_SILENCE
            # On PostgreSQL, turns go on beginning while the deadlines are being moved.
            follow_clock_back(ahead, changed_within=(now - unseen, now + MAX_SILENCE))
            stamps = {name: at - ahead for name, at in stamps.items()}
        if now - stamps.get(part, now) > MAX_SILENCE:
            Outage.objects.create(part=part, started_at=stamps[part], ended_at=now)
        Heartbeat.objects.bulk_create(
            [Heartbeat(part, now)], update_conflicts=True, unique_fields=["part"], update_fields=["at"]
        )
    _looked_at_s = now_s


def is_alive(part: Heartbeat.Part, within: timedelta) -> bool:
    now = timezone.now()
    return Heartbeat.objects.filter(part=part, at__range=(now - within, now + MAX_SILENCE)).exists()


def measure(since: datetime, now: datetime) -> Downtime:
    # Heartbeats first: a gap that closes between the two queries is then seen twice, and not missed.
    stamps = list(Heartbeat.objects.values_list("at", flat=True))
    closed = Outage.objects.filter(ended_at__gt=since).values_list("started_at", "ended_at")
    still_open = [(at, now) for at in stamps if now - at > MAX_SILENCE]
    return Downtime(since, [*closed, *still_open], known_until=min([*stamps, now]))


def last_outage_ended() -> datetime | None:
    return Outage.objects.order_by("ended_at").values_list("ended_at", flat=True).last()


def start_web_heartbeat() -> None:
    """Stamp for as long as this process lives. Daphne has no start-up hook, so it takes a thread."""

    def beat() -> None:
        while True:
            try:
                record_heartbeat(Heartbeat.Part.WEB)
            except Error as error:
                logger.warning("The heartbeat cannot reach the database: %s", error)
            close_old_connections()
            time.sleep(STAMP_EVERY_S)

    Thread(target=beat, name="Heartbeat", daemon=True).start()
