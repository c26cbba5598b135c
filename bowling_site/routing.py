"""What answers each kind of connection."""

from channels.auth import AuthMiddlewareStack
from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.handlers.asgi import ASGIHandler
from django.urls import path

from games.tables.consumers import LobbyConsumer, TableConsumer
from games.tables.socket_auth import SocketAuthMiddleware

sockets = URLRouter(
    [
        path("ws/tables/<slug:table_id>", TableConsumer.as_asgi()),
        path("ws/lobby", LobbyConsumer.as_asgi()),
    ]
)

application = ProtocolTypeRouter(
    {"http": ASGIHandler(), "websocket": AuthMiddlewareStack(SocketAuthMiddleware(sockets))}
)
