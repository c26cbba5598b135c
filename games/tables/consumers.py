"""The lobby's socket, and a table's."""

import json

from games.core.errors import Refusal
from games.realtime.consumers import PushConsumer, RestrictedConsumer
from games.tables.access import load_visible_table
from games.tables.models import Status
from games.tables.pushes import LOBBY_GROUP, own_lobby_group, table_group, table_message


class LobbyConsumer(PushConsumer):
    async def connect(self) -> None:
        await self.join(LOBBY_GROUP)
        if player := self.scope["player"]:
            await self.join(own_lobby_group(player.pk))
        await super().connect()


class TableConsumer(RestrictedConsumer):
    table_id: str

    async def connect(self) -> None:
        self.table_id = self.scope["url_route"]["kwargs"]["table_id"]
        await super().connect()

    @property
    def group(self) -> str:
        return table_group(self.table_id)

    def snapshot(self) -> str | None:
        try:
            loaded = load_visible_table(self.table_id, self.scope["player"])
        except Refusal:
            return None
        # Until a private table starts, any change may be this player's leaving it.
        self.may_lose_access = loaded.table.private and loaded.table.status == Status.WAITING
        return json.dumps(table_message(loaded))
