"""Finds work that should have been done by now. Each query reads only what is waiting."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from games.notifications import outbox
from games.notifications.models import Notice
from games.ratings.models import PendingGame
from games.tables.models import Table

MAX_LISTED = 5
MAX_COUNTED = 100
LATE_AFTER = timedelta(minutes=2)
REFUSED_MAIL_SHOWN_FOR = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class StuckWork:
    """The lists hold tables' ids, and the counts stop at `MAX_COUNTED`."""

    unratable_games: list[str]
    games_awaiting_ratings: int
    overdue_games: list[str]
    delayed_mails: int
    refused_mails: int
    mail_lacks_site_url: bool

    def __bool__(self) -> bool:
        games = self.unratable_games or self.games_awaiting_ratings or self.overdue_games
        return bool(games or self.delayed_mails or self.refused_mails or self.mail_lacks_site_url)


def capped_count(rows: QuerySet[Any]) -> int:
    return rows.order_by().values("pk")[:MAX_COUNTED].count()


def find_stuck_work() -> StuckWork:
    now = timezone.now()
    failed = PendingGame.objects.exclude(retry_at=None).order_by("table")
    # Without the subquery SQLite reads every table, to find the few that are pending.
    untried = Table.objects.filter(id__in=PendingGame.objects.filter(retry_at=None).values("table"))
    # Tables of bots alone are held back on purpose, to keep pace with people.
    overdue = Table.objects.filter(due_at__lt=now - LATE_AFTER, is_bots_only=False).order_by("due_at")
    delayed = outbox.current().filter(mail_failures__gt=0, mailed_at=None, mail_rejected_at=None)
    since = now - REFUSED_MAIL_SHOWN_FOR
    return StuckWork(
        unratable_games=list(failed.values_list("table", flat=True)[:MAX_LISTED]),
        games_awaiting_ratings=capped_count(untried.filter(finished_at__lt=now - LATE_AFTER)),
        overdue_games=list(overdue.values_list("id", flat=True)[:MAX_LISTED]),
        delayed_mails=capped_count(delayed),
        # A notice is mailed before it expires, and only its expiry has an index.
        refused_mails=capped_count(Notice.objects.filter(expires_at__gt=since, mail_rejected_at__gt=since)),
        mail_lacks_site_url=settings.MAIL_ENABLED and not settings.SITE_URL,
    )
