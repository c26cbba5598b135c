"""Notices: posted once each, shown until they expire, and then kept for a while so as not to be repeated."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from bowling_site.home.models import Notice

KEPT_FOR = timedelta(days=90)
MOST_SHOWN = 5


@transaction.atomic
def post(player_id: int, topic: str, key: str, *, text: str, path: str, expires_at: datetime) -> None:
    """Posting the same topic and key again changes nothing."""
    notice, is_new = Notice.objects.get_or_create(
        player_id=player_id,
        topic=topic,
        key=key,
        defaults={"text": text, "path": path, "expires_at": expires_at},
    )
    if is_new:
        expire(current().filter(player=player_id, topic=topic).exclude(pk=notice.pk))


def withdraw(player_id: int, topic: str) -> None:
    expire(current().filter(player=player_id, topic=topic))


def expire(notices: QuerySet[Notice]) -> None:
    notices.update(expires_at=timezone.now())


def current() -> QuerySet[Notice]:
    return Notice.objects.filter(expires_at__gt=timezone.now())


def shown_to(player_id: int | None) -> QuerySet[Notice]:
    return current().filter(player=player_id).order_by("expires_at")[:MOST_SHOWN]


def forget_old_notices() -> None:
    Notice.objects.filter(expires_at__lt=timezone.now() - KEPT_FOR).delete()
