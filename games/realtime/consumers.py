"""Sockets only push. What a client sends is ignored, up to a limit."""

import time
from abc import ABC, abstractmethod
from contextlib import AsyncExitStack
from typing import Any

from channels.consumer import get_handler_name
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings

from games.players.credentials import Credential
from games.realtime.heartbeats import CloseCode, socket_heartbeat


class PushConsumer(AsyncWebsocketConsumer):
    scope: Any
    table_id: str | None = None
    counting_since = 0.0
    messages_heard = 0

    @property
    def credential(self) -> Credential | None:
        return self.scope["credential"]  # type: ignore[no-any-return]

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Channels does not call `disconnect` after an error, such as a database that is out of reach."""
        async with AsyncExitStack() as self.on_leaving:
            await super().__call__(scope, receive, send)

    async def dispatch(self, message: Any) -> None:
        """Channels' own goes to a thread for each message, to close connections that are not open."""
        await getattr(self, get_handler_name(message))(message)

    async def join(self, group: str) -> None:
        """Channels leaves its own `groups` only at a clean disconnect, and on Redis they never expire."""
        self.on_leaving.push_async_callback(self.channel_layer.group_discard, group, self.channel_name)
        await self.channel_layer.group_add(group, self.channel_name)

    async def connect(self) -> None:
        await self.accept()
        socket_heartbeat.add(self)
        self.on_leaving.callback(socket_heartbeat.discard, self)

    async def forward(self, event: dict[str, str]) -> None:
        if self in socket_heartbeat.watchers:
            await self.send(event["text"])

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if time.monotonic() - self.counting_since > 60:
            self.counting_since, self.messages_heard = time.monotonic(), 0
        self.messages_heard += 1
        if len(bytes_data or (text_data or "").encode()) > settings.MAX_SOCKET_MESSAGE_BYTES:
            await self.dismiss(CloseCode.TOO_BIG)
        elif self.messages_heard > settings.SOCKET_MESSAGES_A_MINUTE:
            await self.dismiss(CloseCode.TOO_OFTEN)

    async def dismiss(self, why: CloseCode) -> None:
        if self in socket_heartbeat.watchers:
            socket_heartbeat.discard(self)
            await self.close(why.value)


class RestrictedConsumer(PushConsumer, ABC):
    """Follows one thing that not everybody may see, and greets with how it stands."""

    may_lose_access = True

    @property
    @abstractmethod
    def group(self) -> str: ...

    @abstractmethod
    def snapshot(self) -> str | None:
        """The thing as a message, if this socket may see it."""

    async def connect(self) -> None:
        # Joined before looking, so that no change falls between. Pushes wait until this returns.
        await self.join(self.group)
        if greeting := await database_sync_to_async(self.snapshot)():
            await super().connect()
            await self.send(greeting)
        else:
            await self.close()

    async def forward(self, event: dict[str, str]) -> None:
        if self.may_lose_access and not await database_sync_to_async(self.snapshot)():
            await self.dismiss(CloseCode.NOT_ADMITTED)
        await super().forward(event)
