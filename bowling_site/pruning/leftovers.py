"""Finds what is left of games that were offered and never bowled, and of invitations that have run out."""

from datetime import timedelta
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from games.matchmaking.models import Challenge, RematchOffer, Search
from games.players.models import Invitation
from games.ratings.models import Report
from games.tables.models import Source, Status, Table

# Until then, a link that somebody was sent still says what became of it.
KEPT_FOR = timedelta(days=30)


def old_leftovers() -> list[QuerySet[Any]]:
    long_ago = timezone.now() - KEPT_FOR
    is_reported = Exists(Report.objects.filter(table=OuterRef("pk")))
    cancelled = Table.objects.filter(~is_reported, status=Status.CANCELLED, source=Source.CASUAL)
    return [
        Challenge.objects.filter(table=None, lapses_at__lt=long_ago),
        RematchOffer.objects.filter(lapses_at__lt=long_ago),
        Search.objects.filter(started_at__lt=long_ago).exclude(table__status=Status.WAITING),
        cancelled.filter(created_at__lt=long_ago).exclude(finished_at__gte=long_ago),
        Invitation.objects.filter(expires_at__lt=long_ago),
    ]
