"""Keeping every seat's time left when the machine's clock is put back."""

import logging
from datetime import timedelta

from django.core.cache import cache
from django.db.models import F

from games.tables.clocks import Span
from games.tables.models import Heartbeat, Outage, Table

logger = logging.getLogger(__name__)

# A smaller step, such as two machines that disagree make again and again, must not lift the limits.
MIN_STEP_TO_FORGET_COUNTS = timedelta(minutes=1)


def follow_clock_back(by: timedelta, changed_within: Span) -> None:
    """Move back what was timed by the old clock. A league's weeks are dates in the calendar, and stay.

    A turn that began within `changed_within` may have been timed by the new clock, so it is left alone.
    """
    logger.warning("The machine's clock was put back by %s, and every table's deadline with it.", by)
    Heartbeat.objects.update(at=F("at") - by)
    Outage.objects.update(started_at=F("started_at") - by, ended_at=F("ended_at") - by)
    # Each socket's heartbeat tells its page of the new version.
    Table.objects.filter(due_at__isnull=False).exclude(clock_from__range=changed_within).update(
        due_at=F("due_at") - by, clock_from=F("clock_from") - by, version=F("version") + 1
    )
    if by >= MIN_STEP_TO_FORGET_COUNTS:
        # The limits' counts expire by the old clock, so they would shut people out for the whole step.
        cache.clear()
