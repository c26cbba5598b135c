"""Pushes the notices in the outbox. A failed push is not retried: late, it would be worse than none."""

import json
import logging
import time
from http import HTTPStatus

import requests
from django.conf import settings
from django.core.cache import cache
from django.db.models import Exists, OuterRef
from django.utils import timezone
from py_vapid import Vapid
from pywebpush import WebPushException, webpush

from games.notifications import outbox
from games.notifications.models import Channel, Device, Notice
from games.notifications.push import devices, vapid

logger = logging.getLogger(__name__)

TIMEOUT_S = 3
MAX_ROUND_S = 20
MAX_PUSHES_PER_ROUND = 200
# A service keeps a push this long for a device that is off, and cannot know that its turn has passed.
MAX_TTL_S = 3600
GONE = (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)


def push_notices() -> None:
    # One round at a time, or a service that hangs would come to hold every worker that the bots need.
    if cache.add("pushing", 1, timeout=3 * MAX_ROUND_S):
        try:
            push_until(time.monotonic() + MAX_ROUND_S)
        finally:
            cache.delete("pushing")


def push_until(end_s: float) -> None:
    owed = outbox.unsent(Channel.PUSH).filter(Exists(devices.signed_in().filter(player=OuterRef("player"))))
    with requests.Session() as session:
        session.max_redirects = 0
        for notice in owed.order_by("expires_at")[:MAX_PUSHES_PER_ROUND]:
            if time.monotonic() < end_s and outbox.claim(notice, Channel.PUSH):
                for device in devices.signed_in().filter(player=notice.player_id):
                    send(notice, device, session)


def send(notice: Notice, device: Device, session: requests.Session) -> None:
    if not devices.is_push_service(device.endpoint):
        device.delete()
        return
    left_s = int((notice.expires_at - timezone.now()).total_seconds())
    try:
        webpush(
            {"endpoint": device.endpoint, "keys": {"p256dh": device.p256dh, "auth": device.auth}},
            json.dumps({"text": notice.text, "path": notice.path, "topic": notice.topic}),
            # Its strict check of the contact refuses an address with a port.
            vapid_private_key=Vapid(vapid.private_key(), conf={"no-strict": True}),
            vapid_claims={"sub": contact()},
            # Never 0, which Edge's service refuses unless a header of its own agrees.
            ttl=max(1, min(left_s, MAX_TTL_S)),
            headers={"Urgency": "high"},
            timeout=TIMEOUT_S,
            requests_session=session,
        )
    except WebPushException as error:
        if error.status_code in GONE:
            device.delete()
        else:
            logger.warning("Device %d refused a push with %s.", device.pk, error.status_code)
    except requests.RequestException as error:
        # Not the error's own words, which hold the endpoint.
        logger.warning("Device %d was not reached: %s.", device.pk, type(error).__name__)


def contact() -> str:
    return settings.SITE_URL if settings.SITE_URL.startswith("https:") else "mailto:bowl@localhost"
