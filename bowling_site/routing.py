"""Routes HTTP to Django, and each WebSocket to its consumer."""

from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from channels.security.websocket import WebsocketDenier
from django.urls import path

from bowling_site.internals.asgi_handler import ThreadReusingHandler, in_new_context
from bowling_site.middleware.balls_first import balls_first
from games.realtime.middleware import SocketAuthMiddleware
from games.tables.consumers import LobbyConsumer, TableConsumer
from leagues.sheet.consumers import SheetConsumer
from leagues.tournaments.consumers import TournamentConsumer


def route(pattern: str, consumer: Any) -> Any:
    """Call Django's `path`, which is typed for views alone, with a consumer."""
    return path(pattern, consumer.as_asgi())


sockets = URLRouter(
    [
        route("ws/tables/<slug:table_id>", TableConsumer),
        route("ws/lobby", LobbyConsumer),
        route("ws/leagues/<slug:league_id>", SheetConsumer),
        route("ws/leagues/<slug:league_id>/public/<slug:key>", SheetConsumer),
        route("ws/tournaments/<slug:tournament_id>", TournamentConsumer),
        route("<path:unknown>", WebsocketDenier),
        route("", WebsocketDenier),
    ]
)

application = ProtocolTypeRouter(
    {"http": balls_first(ThreadReusingHandler()), "websocket": in_new_context(SocketAuthMiddleware(sockets))}
)
