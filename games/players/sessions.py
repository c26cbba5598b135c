"""Ends sessions, and keeps one alive while it is used. A guest's time starts again on each day of use."""

import time
from collections.abc import Callable
from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.auth.signals import user_logged_in
from django.contrib.sessions.models import Session
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse

from games.players.guests import keep_guest, time_kept
from games.players.models import Player

RENEWED_AT = "renewed_at"
RENEW_AFTER_S = 24 * 3600


def renewal_middleware(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Renew a session once a day. Django's SESSION_SAVE_EVERY_REQUEST would add a write to every ball."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response, session = get_response(request), request.session
        is_signed_in = session.accessed and SESSION_KEY in session
        if is_signed_in and time.time() - session.get(RENEWED_AT, 0) >= RENEW_AFTER_S:
            renew(request)
        return response

    return middleware


@receiver(user_logged_in)
def renew(request: HttpRequest, **_signal: Any) -> None:
    """Change the session, which makes Django give it a new expiry in its row and in its cookie."""
    request.session[RENEWED_AT] = int(time.time())
    if keep_guest(request.session[SESSION_KEY]):
        # The session is all that a guest has, so it lasts as long as they do.
        request.session.set_expiry(int(time_kept().total_seconds()))


def end_sessions(player: Player, *, keep: str | None = None) -> None:
    """Sign a player out everywhere but in the session with this key. No column says whose a session is."""
    sessions = Session.objects.iterator()
    keys = {session.pk for session in sessions if session.get_decoded().get(SESSION_KEY) == str(player.pk)}
    Session.objects.filter(pk__in=keys - {keep}).delete()
