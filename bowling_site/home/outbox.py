"""Notices: posted once each, current until they lapse, and then kept for a while so as not to be repeated."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from bowling_site.home.models import Channel, Kind, Notice, Unsubscription
from games.company.models import Challenge
from games.tables.models import Status, Table

KEPT_FOR = timedelta(days=90)
MOST_SHOWN = 5
SENT_AT = {Channel.MAIL: "mailed_at", Channel.PUSH: "pushed_at"}


@transaction.atomic
def post(player_id: int, topic: str, key: str, **fields: object) -> None:
    """Posting the same topic and key again changes nothing."""
    notice, is_new = Notice.objects.get_or_create(player_id=player_id, topic=topic, key=key, defaults=fields)
    if is_new:
        expire(current().filter(player=player_id, topic=topic).exclude(pk=notice.pk))


def withdraw(player_id: int, topic: str) -> None:
    expire(current().filter(player=player_id, topic=topic))


def expire(notices: QuerySet[Notice]) -> None:
    notices.update(expires_at=timezone.now())


def current() -> QuerySet[Notice]:
    unbowled = Table.objects.filter(pk=OuterRef("table"), status=Status.PLAYING, next_roll=OuterRef("roll"))
    unanswered = Challenge.objects.wanted().filter(pk=OuterRef("challenge"))
    return Notice.objects.filter(
        Q(table=None) | Exists(unbowled),
        Q(challenge=None) | Exists(unanswered),
        expires_at__gt=timezone.now(),
    )


def unsent(channel: Channel) -> QuerySet[Notice]:
    """What is still owed by this channel, to players who want it."""
    unwanted = Unsubscription.objects.filter(
        player=OuterRef("player"), kind=OuterRef("kind"), channel=channel
    )
    return current().filter(~Exists(unwanted), Q((SENT_AT[channel], None)), player__is_active=True)


def claim(notice: Notice, channel: Channel) -> bool:
    """Mark it as sent, just before sending. False if another worker has, or if it has lapsed meanwhile."""
    sent_at = SENT_AT[channel]
    return bool(current().filter(Q((sent_at, None)), pk=notice.pk).update(**{sent_at: timezone.now()}))


def shown_to(player_id: int | None) -> QuerySet[Notice]:
    """The home page has lists of its own for turns and challenges."""
    return current().filter(player=player_id, kind=Kind.LEAGUE).order_by("expires_at")[:MOST_SHOWN]


def forget_old_notices() -> None:
    Notice.objects.filter(expires_at__lt=timezone.now() - KEPT_FOR).delete()
