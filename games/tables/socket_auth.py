"""Who is on a socket: the holder of a token, a signed-in browser on one of our own pages, or nobody."""

from typing import Any
from urllib.parse import urlsplit

from channels.db import database_sync_to_async
from channels.middleware import BaseMiddleware
from channels.security.websocket import WebsocketDenier
from django.conf import settings

from games.players.tokens import player_for_token


class SocketAuthMiddleware(BaseMiddleware):
    """Puts `player` in the scope, or turns the socket away."""

    async def __call__(self, scope: Any, receive: Any, send: Any) -> Any:
        headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
        scheme, _, token = headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            player = await database_sync_to_async(player_for_token)(token)
            welcome = player is not None
        else:
            player = scope["user"]._wrapped if scope["user"].is_authenticated else None
            # A browser always names its origin, and a program with no cookie has nothing to lose.
            welcome = is_our_page(headers) if player or "origin" in headers else True
        if not welcome:
            return await WebsocketDenier()(scope, receive, send)
        return await super().__call__(scope | {"player": player}, receive, send)


def is_our_page(headers: dict[str, str]) -> bool:
    origin = headers.get("origin", "")
    return origin in settings.CSRF_TRUSTED_ORIGINS or urlsplit(origin).netloc == headers.get("host")
