"""Finds the notices that are current, and those of them that are still to be sent."""

from datetime import timedelta

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.core.pruning import delete_in_batches
from games.notifications.models import Channel, Notice, Unsubscription

# A notice that was sent is kept long after it expires, so that it is not sent again.
SENT_KEPT_FOR = timedelta(days=90)
UNSENT_KEPT_FOR = timedelta(days=1)
MAX_SHOWN = 5
SENT_AT = {Channel.MAIL: "mailed_at", Channel.PUSH: "pushed_at"}


def current() -> QuerySet[Notice]:
    between_active = Q(sender=None) | Q(sender__is_active=True), Q(player__is_active=True)
    return Notice.objects.filter(*between_active, expires_at__gt=timezone.now())


def unsent(channel: Channel) -> QuerySet[Notice]:
    """Return the notices that are due by this channel, to players who have not unsubscribed."""
    unwanted = Unsubscription.objects.filter(
        player=OuterRef("player"), kind=OuterRef("kind"), channel=channel
    )
    return current().filter(~Exists(unwanted), _is_due(channel))


def claim(notice: Notice, channel: Channel) -> bool:
    """Mark a notice as sent, just before sending. Return False if it has expired or another worker has it."""
    now = timezone.now()
    # With a join, the conditions would go in a subquery, which PostgreSQL does not check again after a wait.
    unclaimed = Notice.objects.filter(_is_due(channel), pk=notice.pk, expires_at__gt=now)
    return bool(unclaimed.update(**{SENT_AT[channel]: now}))


def _is_due(channel: Channel) -> Q:
    now = timezone.now()
    is_due = Q((SENT_AT[channel], None), send_at__lte=now)
    if channel == Channel.MAIL:
        is_due &= Q(by_mail=True, mail_rejected_at=None) & (Q(mail_retry_at=None) | Q(mail_retry_at__lte=now))
    return is_due


def shown_to(player_id: int | None) -> QuerySet[Notice]:
    return current().filter(player=player_id, in_lobby=True).order_by("expires_at")[:MAX_SHOWN]


def delete_old_notices() -> None:
    now = timezone.now()
    never_sent = Q(
        mailed_at=None, mail_rejected_at=None, pushed_at=None, expires_at__lt=now - UNSENT_KEPT_FOR
    )
    delete_in_batches(Notice.objects.filter(never_sent | Q(expires_at__lt=now - SENT_KEPT_FOR)))
