"""The one way in which the apps tell a player something, and take it back.

Call these inside the transaction of the action that they tell of. Workers send the mail and the pushes later.
"""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.text import Truncator

from games.notifications.models import MAX_TEXT_LENGTH, Notice, NoticeKind

# The least time between one sender's mails on a topic, so that repeated challenges cannot fill an inbox.
MAIL_COOLDOWN = timedelta(hours=12)


@transaction.atomic(savepoint=False)
def notify(
    player_id: int,
    *,
    kind: NoticeKind,
    topic: str,
    key: str,
    text: str,
    path: str,
    expires_at: datetime,
    sender_id: int | None = None,
    by_mail: bool = True,
    in_lobby: bool = False,
    delay: timedelta = timedelta(),
) -> None:
    """Make this the player's one current notice on its topic.

    A topic and key are sent only once. Giving them again just brings the text and the expiry up to date.
    The sender is the player who caused it. A notice withdrawn within its delay is never sent.
    """
    now, on_topic = timezone.now(), Q(player=player_id, topic=topic)
    if by_mail and sender_id:
        just_mailed = Notice.objects.filter(on_topic, sender=sender_id, mailed_at__gt=now - MAIL_COOLDOWN)
        by_mail = not just_mailed.exists()
    _expire(on_topic & ~Q(key=key))
    notice = Notice(
        player_id=player_id,
        sender_id=sender_id,
        kind=kind,
        topic=topic,
        key=key,
        text=text,
        path=path,
        by_mail=by_mail,
        in_lobby=in_lobby,
        send_at=now + delay,
        expires_at=expires_at,
    )
    store_notices([notice])


def store_notices(notices: list[Notice]) -> None:
    """Send and withdraw several notices in one query, for a caller that knows the keys of the earlier ones.

    One that is stored already takes the new text and expiry, so an expiry of now withdraws it.
    """
    for notice in notices:
        notice.text = Truncator(notice.text).chars(MAX_TEXT_LENGTH)[:MAX_TEXT_LENGTH]
    Notice.objects.bulk_create(
        notices,
        update_conflicts=True,
        unique_fields=["player", "topic", "key"],
        update_fields=["text", "path", "expires_at"],
    )


def withdraw(topic: str, player_id: int | None = None) -> None:
    """Stop showing and sending the notices on a topic: everybody's, or one player's."""
    _expire(Q(topic=topic) if player_id is None else Q(topic=topic, player=player_id))


def withdraw_between(player_id: int, other_id: int) -> None:
    """Withdraw all that either of two players has sent to the other."""
    _expire(Q(player=player_id, sender=other_id) | Q(player=other_id, sender=player_id))


def _expire(which: Q) -> None:
    now = timezone.now()
    Notice.objects.filter(which, expires_at__gt=now).update(expires_at=now)
