"""Who is on a socket: the holder of a token, a signed-in browser on one of our own pages, or nobody."""

import resource
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from io import BytesIO
from typing import Any

from channels.db import database_sync_to_async
from channels.middleware import BaseMiddleware
from channels.security.websocket import WebsocketDenier
from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.sessions.backends.db import SessionStore
from django.core.exceptions import DisallowedHost, PermissionDenied
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest

from games.core.errors import Refusal
from games.players.auth import player_of
from games.players.credentials import Credential, SessionCredential, TokenCredential
from games.players.models import Player
from games.players.rate_limits import caller_of, count_request
from games.players.tokens import digest_of, player_for_token

# By player, or by a stranger's address. Only the event loop touches it, so it needs no lock.
open_sockets: Counter[int | str] = Counter()


def most_sockets(player: Player | None) -> int:
    return settings.MAX_SOCKETS_PER_PLAYER if player else settings.MAX_SOCKETS_PER_ADDRESS


def is_full() -> bool:
    """Sockets leave a quarter of the process's open files to pages. A page that is refused one polls."""
    max_files, _hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    return max_files != resource.RLIM_INFINITY and open_sockets.total() >= max_files * 3 // 4


@contextmanager
def one_more_socket(caller: int | str, most: int) -> Iterator[None]:
    if open_sockets[caller] >= most or is_full():
        raise PermissionDenied
    open_sockets[caller] += 1
    try:
        yield
    finally:
        open_sockets[caller] -= 1
        if not open_sockets[caller]:
            del open_sockets[caller]


class SocketAuthMiddleware(BaseMiddleware):
    """Puts `player` and `credential` in the scope, or turns the socket away.

    Channels' own stack would keep the cookies and the session for as long as the socket is open.
    """

    async def __call__(self, scope: Any, receive: Any, send: Any) -> Any:
        with ExitStack() as while_open:
            try:
                player, credential, caller = await admit(scope)
                while_open.enter_context(one_more_socket(caller, most=most_sockets(player)))
            except (DisallowedHost, PermissionDenied, Refusal):
                return await WebsocketDenier()(scope, receive, send)
            return await super().__call__(scope | {"player": player, "credential": credential}, receive, send)


@database_sync_to_async
def admit(scope: dict[str, Any]) -> tuple[Player | None, Credential | None, int | str]:
    request = ASGIRequest(scope | {"method": "GET"}, BytesIO())
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    player, credential = by_token(request, token) if scheme.lower() == "bearer" else by_cookie(request)
    return player, credential, caller_of(request, player)


def by_token(request: HttpRequest, token: str) -> tuple[Player, Credential]:
    player = player_for_token(token)
    count_request(request, player)
    if player is None:
        raise PermissionDenied
    return player, TokenCredential(player.pk, digest_of(token))


def by_cookie(request: HttpRequest) -> tuple[Player | None, Credential | None]:
    key = request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")
    # A browser always names its origin, and a program with no cookie has nothing to lose.
    if (key or "Origin" in request.headers) and not is_from_our_page(request):
        raise PermissionDenied
    request.session = SessionStore(key)
    player = player_of(get_user(request))
    count_request(request, player)
    return player, SessionCredential(player.pk, key, player.password) if player else None


def is_from_our_page(request: HttpRequest) -> bool:
    origin = request.headers.get("Origin")
    if origin == settings.SITE_URL != "":
        return True
    # A site with no TLS is also reached on loopback, under any of its allowed hosts.
    return not settings.SESSION_COOKIE_SECURE and origin == f"http://{request.get_host()}"
