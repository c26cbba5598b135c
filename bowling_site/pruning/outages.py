"""Finds the outages that are old, and whose time no deadline can still be owed."""

from datetime import datetime, timedelta

from django.db.models import Min, QuerySet
from django.utils import timezone

from games.realtime.models import Outage
from games.tables.models import Table
from leagues.models import Pairing, Venue, Week
from leagues.schedule.deadlines import LAST_STRETCH
from leagues.tournaments.models import FinalsMatch, Stage, Tournament

KEPT_FOR = timedelta(days=90)


def old_outages() -> QuerySet[Outage]:
    return Outage.objects.filter(ended_at__lt=min([timezone.now() - KEPT_FOR, *still_counted_from()]))


def still_counted_from() -> list[datetime]:
    """For each kind of deadline, give a time before which no outage can count towards one that is pending.

    Whatever calls `downtime.measure` with a time in the past needs a line here.
    """
    running = Tournament.objects.exclude(stage__in=[Stage.FINISHED, Stage.CALLED_OFF])
    pending = (
        (Table.objects.filter(due_at__isnull=False), "clock_from"),
        (Week.objects.filter(league__venue=Venue.ONLINE, status=Week.Status.OPEN), "closes_at"),
        (Pairing.objects.unsettled(), "week__closes_at"),
        (running.filter(stage__in=[Stage.QUALIFYING, Stage.LAST_GAMES]), "closes_at"),
        (FinalsMatch.objects.filter(tournament__in=running.filter(venue=Venue.ONLINE)), "called_at"),
    )
    earliest = (rows.aggregate(at=Min(column))["at"] for rows, column in pending)
    # No deadline looks further back than this from its column.
    return [at - LAST_STRETCH for at in earliest if at]
