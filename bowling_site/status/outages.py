"""The latest outages, as a player would have felt them."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.utils import timezone

from games.realtime.models import Outage

SHOWN_FOR = timedelta(days=7)
MAX_SHOWN = 3
MAX_READ = 20


class Gap(NamedTuple):
    started_at: datetime
    ended_at: datetime

    @property
    def seconds(self) -> int:
        return round((self.ended_at - self.started_at).total_seconds())


def recent_outages() -> list[Gap]:
    """List the last first. Those that overlap are joined, since each part of the site records its own."""
    rows = Outage.objects.filter(ended_at__gt=timezone.now() - SHOWN_FOR).order_by("-ended_at")
    gaps: list[Gap] = []
    for started_at, ended_at in rows.values_list("started_at", "ended_at")[:MAX_READ]:
        if gaps and ended_at >= gaps[-1].started_at:
            gaps[-1] = Gap(min(started_at, gaps[-1].started_at), gaps[-1].ended_at)
        else:
            gaps.append(Gap(started_at, ended_at))
    return gaps[:MAX_SHOWN]
