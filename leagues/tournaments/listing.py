"""The lists of tournaments, for their page and for the API."""

from django.db.models import Count, F, OuterRef, QuerySet, Subquery

from leagues.tournaments.models import Entry, Tournament

MAX_LISTED = 50


def newest(tournaments: QuerySet[Tournament]) -> list[Tournament]:
    """List those still running, and then the latest to finish. Each is given its `entry_count`."""
    entries = Entry.objects.filter(tournament=OuterRef("pk"), withdrawal="").order_by().values("tournament")
    counted = tournaments.annotate(entry_count=Subquery(entries.annotate(count=Count("pk")).values("count")))
    in_order = counted.order_by(F("finished_at").desc(nulls_first=True), "-created_at")
    return list(in_order.select_related("organizer")[:MAX_LISTED])
