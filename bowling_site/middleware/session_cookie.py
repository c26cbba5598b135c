"""Keeps a late answer from signing out a browser that has just been given a new session."""

from typing import Any

from django.conf import settings
from django.contrib.auth.signals import user_logged_out
from django.contrib.sessions.middleware import SessionMiddleware
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse

IS_SIGNING_OUT = "second_arrow.is_signing_out"


class LastingSessionMiddleware(SessionMiddleware):
    """Deletes the session's cookie only on signing out.

    Django also deletes it whenever a request names a session that has ended. But signing up ends a guest's
    session, so a request that another tab sent at that moment would delete the cookie of the new one.
    """

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        response = super().process_response(request, response)
        cookie = response.cookies.get(settings.SESSION_COOKIE_NAME)
        if cookie is not None and not cookie.value and IS_SIGNING_OUT not in request.META:
            del response.cookies[settings.SESSION_COOKIE_NAME]
        return response


@receiver(user_logged_out)
def note_signing_out(request: HttpRequest, **_signal: Any) -> None:
    request.META[IS_SIGNING_OUT] = True
