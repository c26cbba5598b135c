"""Measuring downtime, so that nobody forfeits through it."""

import logging
import time
from dataclasses import dataclass
from datetime import datetime, timedelta
from threading import Thread

from django.db import Error, close_old_connections, transaction
from django.utils import timezone

from games.tables.clocks import Span
from games.tables.models import Heartbeat, Outage

logger = logging.getLogger(__name__)

STAMP_EVERY_S = 1
LONGEST_SILENCE = timedelta(seconds=3)


@dataclass(frozen=True, slots=True)
class Uptime:
    outages: list[Span]
    # Past this, a part may be down that has not yet been silent for long enough to show it.
    known_until: datetime


def stamp(part: Heartbeat.Part) -> None:
    """Note that this part is working, and any gap since it last was."""
    with transaction.atomic():
        last, _ = Heartbeat.objects.select_for_update().get_or_create(
            part=part, defaults={"at": timezone.now()}
        )
        now = timezone.now()
        if now - last.at > LONGEST_SILENCE:
            Outage.objects.create(part=part, started_at=last.at, ended_at=now)
        last.at = now
        last.save()


def measure(since: datetime, now: datetime) -> Uptime:
    # Heartbeats first: a gap that closes between the two queries is then seen twice, and not missed.
    stamps = list(Heartbeat.objects.values_list("at", flat=True))
    closed = Outage.objects.filter(ended_at__gt=since).values_list("started_at", "ended_at")
    still_open = [(at, now) for at in stamps if now - at > LONGEST_SILENCE]
    return Uptime([*closed, *still_open], known_until=min(stamps, default=now))


def last_outage_ended() -> datetime | None:
    return Outage.objects.order_by("ended_at").values_list("ended_at", flat=True).last()


def keep_stamping_web() -> None:
    """Stamp for as long as this process lives. Daphne has no start-up hook, so it takes a thread."""

    def beat() -> None:
        while True:
            try:
                stamp(Heartbeat.Part.WEB)
            except Error as error:
                logger.warning("The heartbeat cannot reach the database: %s", error)
            close_old_connections()
            time.sleep(STAMP_EVERY_S)

    Thread(target=beat, name="Heartbeat", daemon=True).start()
