"""Push subscriptions. A browser names the address that we post to, so only the known services will do."""

import re
from typing import Any

from cryptography.hazmat.primitives.asymmetric import ec
from django.contrib.auth.signals import user_logged_out
from django.db import transaction
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils import timezone
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode
from django.utils.translation import gettext as _

from games.notifications.models import Device
from games.players.models import Player
from games.refusals import NotThat

MOST_DEVICES = 10
AUTH_BYTES, POINT_BYTES = 16, 65
SESSION_KEY = "push_device"

# Matched whole and not parsed, since parsers differ on where an odd address leads.
PUSH_SERVICE = re.compile(
    r"""https://(
        fcm\.googleapis\.com
        | updates\.push\.services\.mozilla\.com
        | [a-z0-9-]+\.push\.apple\.com
        | [a-z0-9-]+\.notify\.windows\.com
    )/[!-~]{1,1900}""",
    re.VERBOSE,
)


def is_push_service(endpoint: str) -> bool:
    return len(endpoint) <= 2000 and PUSH_SERVICE.fullmatch(endpoint) is not None


@transaction.atomic
def add_device(player: Player, endpoint: str, p256dh: str, auth: str) -> Device:
    """A browser belongs to whoever subscribed it last. Past the limit, a player's oldest is dropped."""
    if not is_push_service(endpoint):
        raise NotThat("unknown_push_service", _("This site does not send to your browser's push service."))
    fields = {"player": player, "created_at": timezone.now(), **checked_keys(p256dh, auth)}
    device, _is_new = Device.objects.update_or_create(endpoint=endpoint, defaults=fields)
    surplus = player.devices.order_by("-created_at", "-pk")[MOST_DEVICES:]
    Device.objects.filter(pk__in=surplus).delete()
    return device


def checked_keys(p256dh: str, auth: str) -> dict[str, str]:
    refusal = NotThat("bad_push_keys", _("Your browser's push keys are not valid."))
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


@receiver(user_logged_out)
def signed_out(request: HttpRequest, user: Player | None, **_others: Any) -> None:
    """The next person at a shared computer must not get this one's notices."""
    Device.objects.filter(player=user, pk=request.session.get(SESSION_KEY, 0)).delete()
