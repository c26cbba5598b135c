"""Sockets only push. What a client sends is ignored, up to a limit."""

import json
import time
from abc import ABC, abstractmethod
from contextlib import AsyncExitStack
from typing import Any

from channels.consumer import get_handler_name
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings

from games.players.credentials import Credential
from games.refusals import Refusal
from games.tables.access import watch
from games.tables.models import Status
from games.tables.pulse import Closing, pulse
from games.tables.pushes import LOBBY_GROUP, table_group, table_message


class Forwarder(AsyncWebsocketConsumer):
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

    async def connect(self) -> None:
        await self.accept()
        pulse.add(self)
        self.on_leaving.callback(pulse.discard, self)

    async def forward(self, event: dict[str, str]) -> None:
        if self in pulse.watchers:
            await self.send(event["text"])

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if time.monotonic() - self.counting_since > 60:
            self.counting_since, self.messages_heard = time.monotonic(), 0
        self.messages_heard += 1
        if len(bytes_data or (text_data or "").encode()) > settings.LONGEST_SOCKET_MESSAGE_BYTES:
            await self.dismiss(Closing.TOO_BIG)
        elif self.messages_heard > settings.SOCKET_MESSAGES_A_MINUTE:
            await self.dismiss(Closing.TOO_OFTEN)

    async def dismiss(self, why: Closing) -> None:
        if self in pulse.watchers:
            pulse.discard(self)
            await self.close(why.value)


class LobbyConsumer(Forwarder):
    groups = [LOBBY_GROUP]


class Follower(Forwarder, ABC):
    """Follows one thing that not everybody may see, and greets with how it stands."""

    may_lose_access = True

    @property
    @abstractmethod
    def group(self) -> str: ...

    @abstractmethod
    def look(self) -> str | None:
        """The thing as a message, if this socket may see it."""

    async def connect(self) -> None:
        self.on_leaving.push_async_callback(self.channel_layer.group_discard, self.group, self.channel_name)
        # Joined before looking, so that no change falls between. Pushes wait until this returns.
        await self.channel_layer.group_add(self.group, self.channel_name)
        if greeting := await database_sync_to_async(self.look)():
            await super().connect()
            await self.send(greeting)
        else:
            await self.close()

    async def forward(self, event: dict[str, str]) -> None:
        if self.may_lose_access and not await database_sync_to_async(self.look)():
            await self.dismiss(Closing.NOT_ADMITTED)
        await super().forward(event)


class TableConsumer(Follower):
    table_id: str

    async def connect(self) -> None:
        self.table_id = self.scope["url_route"]["kwargs"]["table_id"]
        await super().connect()

    @property
    def group(self) -> str:
        return table_group(self.table_id)

    def look(self) -> str | None:
        try:
            match = watch(self.table_id, self.scope["player"])
        except Refusal:
            return None
        # Until a private table starts, any change may be this player's leaving it.
        self.may_lose_access = match.table.private and match.table.status == Status.WAITING
        return json.dumps(table_message(match))
