"""Sockets only push. Whatever a client sends is ignored."""

import json
from typing import Any

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer

from games.refusals import Refusal
from games.tables.access import watch
from games.tables.pulse import pulse
from games.tables.pushes import LOBBY_GROUP, table_group, table_message


class Forwarder(AsyncWebsocketConsumer):
    async def forward(self, event: dict[str, str]) -> None:
        await self.send(event["text"])


class LobbyConsumer(Forwarder):
    groups = [LOBBY_GROUP]


class TableConsumer(Forwarder):
    scope: Any
    table_id: str

    async def connect(self) -> None:
        self.table_id = self.scope["url_route"]["kwargs"]["table_id"]
        # Joined before the table is read, so that no change falls between. Pushes wait until this returns.
        await self.channel_layer.group_add(table_group(self.table_id), self.channel_name)
        try:
            match = await database_sync_to_async(watch)(self.table_id, self.scope["player"])
        except Refusal:
            await self.close()
            return
        await self.accept()
        await self.send(json.dumps(table_message(match)))
        pulse.add(self)

    async def disconnect(self, code: int) -> None:
        pulse.discard(self)
        await self.channel_layer.group_discard(table_group(self.table_id), self.channel_name)
