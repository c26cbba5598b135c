"""Mailing the outbox."""

import logging
from smtplib import SMTPRecipientsRefused

from allauth.account.models import EmailAddress
from django.conf import settings
from django.core import signing
from django.core.mail import EmailMessage, get_connection
from django.db.models import Exists, OuterRef, QuerySet
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _

from games.notifications import outbox
from games.notifications.models import Channel, Kind, Notice
from games.players.models import Player
from games.refusals import NotFound

logger = logging.getLogger(__name__)

MOST_MAILS_A_ROUND = 200
SALT = "unsubscribe"


def mail_notices() -> None:
    # Without the site's address, a mail could have no link to unsubscribe by.
    if not (settings.MAIL_IS_SET and settings.SITE_URL):
        return
    if notices := unmailed()[:MOST_MAILS_A_ROUND]:
        with get_connection() as connection:
            for notice in notices:
                message = message_for(notice)
                message.connection = connection
                send_once(notice, message)


def unmailed() -> QuerySet[Notice]:
    # Anybody can type a stranger's address when they sign up.
    unconfirmed = EmailAddress.objects.filter(email__iexact=OuterRef("player__email"), verified=False)
    notices = outbox.unsent(Channel.MAIL).filter(
        ~Exists(unconfirmed.filter(user=OuterRef("player"))), by_mail=True
    )
    return notices.exclude(player__email="").select_related("player").order_by("pk")


def send_once(notice: Notice, message: EmailMessage) -> None:
    if not outbox.claim(notice, Channel.MAIL):
        return
    try:
        message.send()
    except (SMTPRecipientsRefused, ValueError) as error:
        logger.warning("Notice %d has an address that takes no mail: %s", notice.pk, error)
    except OSError as error:
        logger.warning("Notice %d is left until the next round: %s", notice.pk, error)
        Notice.objects.filter(pk=notice.pk).update(mailed_at=None)


def message_for(notice: Notice) -> EmailMessage:
    token = signing.Signer(salt=SALT).sign(f"{notice.player_id}:{notice.kind}")
    unsubscribe_url = settings.SITE_URL + reverse("unsubscribe", args=[token])
    context = {"notice": notice, "url": settings.SITE_URL + notice.path, "unsubscribe_url": unsubscribe_url}
    return EmailMessage(
        settings.ACCOUNT_EMAIL_SUBJECT_PREFIX + " ".join(notice.text.split()),
        render_to_string("notifications/mail.txt", context),
        to=[notice.player.email],
        headers={
            "List-Unsubscribe": f"<{unsubscribe_url}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        },
    )


def addressee(token: str) -> tuple[Player, Kind]:
    try:
        player_id, kind = signing.Signer(salt=SALT).unsign(token).split(":")
        return Player.objects.get(pk=player_id, deleted_at=None), Kind(kind)
    except (signing.BadSignature, Player.DoesNotExist):
        raise NotFound(
            "bad_link", _("This link does not work. Copy the whole of it from the mail.")
        ) from None
