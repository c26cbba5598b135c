"""Keeps browsers' push subscriptions. A browser names the URL to post to, so only known services pass."""

import re
from typing import Any

from allauth.account.signals import password_changed, password_reset, password_set
from cryptography.hazmat.primitives.asymmetric import ec
from django.contrib.auth.signals import user_logged_out
from django.contrib.sessions.backends.base import SessionBase
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils import timezone
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode
from django.utils.translation import gettext as _

from games.core.errors import Invalid
from games.core.pruning import delete_in_batches
from games.notifications.models import Device
from games.players.models import Player

MAX_DEVICES = 10
AUTH_BYTES, POINT_BYTES = 16, 65
SESSION_KEY = "push_device"

# Matched whole and not parsed, since parsers differ on where an odd address leads.
PUSH_SERVICE = re.compile(
    r"""https://(
        fcm\.googleapis\.com
        | updates\.push\.services\.mozilla\.com
        | [a-z0-9-]+\.push\.apple\.com
        | [a-z0-9-]+\.notify\.windows\.com
    )/[!-~]{1,1900}
    # Chrome's other hosts serve more than push, so the path is fixed too.
    | https://jmt[0-9]{1,3}\.google\.com/fcm/send/[A-Za-z0-9_:-]{1,1900}""",
    re.VERBOSE,
)


def is_push_service(endpoint: str) -> bool:
    return len(endpoint) <= 2000 and PUSH_SERVICE.fullmatch(endpoint) is not None


@transaction.atomic
def add_device(player: Player, session: SessionBase, endpoint: str, p256dh: str, auth: str) -> Device:
    """Subscribe a browser, taking it from any other player. Past the limit, the oldest one is dropped."""
    if not is_push_service(endpoint):
        raise Invalid("unknown_push_service", _("This site does not send to your browser's push service."))
    fields = {"player": player, "session_key": session.session_key, "created_at": timezone.now()}
    fields |= checked_keys(p256dh, auth)
    device, _is_new = Device.objects.update_or_create(endpoint=endpoint, defaults=fields)
    surplus = player.devices.order_by("-created_at", "-pk")[MAX_DEVICES:]
    Device.objects.filter(pk__in=surplus).delete()
    session[SESSION_KEY] = device.pk
    return device


def checked_keys(p256dh: str, auth: str) -> dict[str, str]:
    refusal = Invalid("bad_push_keys", _("Your browser's push keys are not valid."))
    try:
        point, secret = urlsafe_base64_decode(p256dh), urlsafe_base64_decode(auth)
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        raise refusal from None
    if (len(point), len(secret)) != (POINT_BYTES, AUTH_BYTES):
        raise refusal
    return {"p256dh": urlsafe_base64_encode(point), "auth": urlsafe_base64_encode(secret)}


def remove_devices(player: Player) -> None:
    player.devices.all().delete()


def signed_in() -> QuerySet[Device]:
    """Return the devices whose browser is still signed in, which alone may be pushed to."""
    return Device.objects.filter(_has_session())


def delete_signed_out_devices() -> None:
    delete_in_batches(Device.objects.exclude(_has_session()))


def _has_session() -> Exists:
    return Exists(Session.objects.filter(pk=OuterRef("session_key"), expire_date__gt=timezone.now()))


@receiver(user_logged_out)
def on_sign_out(request: HttpRequest, user: Player | None, **_others: Any) -> None:
    """Drop this browser, so that the next person at a shared computer does not get this one's notices."""
    Device.objects.filter(player=user, session_key=request.session.session_key).delete()


@receiver([password_changed, password_set])
def on_password_change(request: HttpRequest, user: Player, **_others: Any) -> None:
    """Drop every other browser, as it is now signed out. This one's session goes on under a new key."""
    user.devices.exclude(pk=request.session.get(SESSION_KEY, 0)).delete()
    user.devices.update(session_key=request.session.session_key)


@receiver(password_reset)
def on_password_reset(user: Player, **_others: Any) -> None:
    remove_devices(user)
