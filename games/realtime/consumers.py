"""The base classes of the site's WebSocket consumers."""

import time
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import AsyncExitStack
from typing import Any, Self

from channels.consumer import get_handler_name
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings

from games.realtime.heartbeats import CloseCode, socket_heartbeat


class PushConsumer(AsyncWebsocketConsumer):
    """Forwards its groups' pushes to the client. What the client sends is ignored, up to a limit."""

    scope: Any
    counting_since = 0.0
    messages_received = 0

    @classmethod
    def check_all(cls, sockets: Sequence[Self]) -> dict[Self, CloseCode | int]:
        """Override this to close sockets of this class at a heartbeat, or to send them a version."""
        return {}

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # Channels does not call `disconnect` after an error, such as a database that is out of reach.
        async with AsyncExitStack() as self.cleanup:
            await super().__call__(scope, receive, send)

    async def dispatch(self, message: Any) -> None:
        # Channels' own `dispatch` goes to a thread for each message, to close connections that are not open.
        await getattr(self, get_handler_name(message))(message)

    async def join(self, group: str) -> None:
        # Channels leaves its own `groups` only at a clean disconnect, and on Redis they never expire.
        self.cleanup.push_async_callback(self.channel_layer.group_discard, group, self.channel_name)
        await self.channel_layer.group_add(group, self.channel_name)

    async def connect(self) -> None:
        await self.accept()
        socket_heartbeat.add(self)
        self.cleanup.callback(socket_heartbeat.sockets.discard, self)

    async def forward(self, event: dict[str, str]) -> None:
        await self.forward_text(event["text"])

    async def forward_text(self, text: str) -> None:
        if self in socket_heartbeat.sockets:
            await self.send(text)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if time.monotonic() - self.counting_since > 60:
            self.counting_since, self.messages_received = time.monotonic(), 0
        self.messages_received += 1
        if len(bytes_data or (text_data or "").encode()) > settings.MAX_SOCKET_MESSAGE_BYTES:
            await self.dismiss(CloseCode.TOO_BIG)
        elif self.messages_received > settings.SOCKET_MESSAGES_A_MINUTE:
            await self.dismiss(CloseCode.TOO_OFTEN)

    async def dismiss(self, code: CloseCode) -> None:
        """Close the socket, unless that was done already, and send it nothing more."""
        if self in socket_heartbeat.sockets:
            socket_heartbeat.sockets.remove(self)
            await self.close(code.value)


class RestrictedConsumer(PushConsumer, ABC):
    """Follows one thing that not everybody may see. Its first message is that thing's present state."""

    # While this is true, access is checked again before each push.
    may_lose_access = True

    @property
    @abstractmethod
    def group(self) -> str: ...

    @abstractmethod
    def snapshot(self) -> str | None:
        """Describe the thing as a message, or return None if this socket may not see it."""

    async def connect(self) -> None:
        # Joined before the snapshot, so that no change falls between. Pushes wait until this returns.
        await self.join(self.group)
        if snapshot := await database_sync_to_async(self.snapshot)():
            await super().connect()
            await self.send(snapshot)
        else:
            await self.close()

    async def forward(self, event: dict[str, str]) -> None:
        if self.may_lose_access and not await database_sync_to_async(self.snapshot)():
            await self.dismiss(CloseCode.NOT_ADMITTED)
        await super().forward(event)
