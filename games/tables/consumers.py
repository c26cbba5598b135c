"""The lobby's socket, and a table's."""

import json
from collections.abc import Sequence
from typing import Self

from games.core.errors import Refusal
from games.realtime.consumers import PushConsumer, RestrictedConsumer
from games.realtime.heartbeats import CloseCode
from games.tables.access import allowed_viewers, load_visible_table
from games.tables.models import Status, Table
from games.tables.pushes import LOBBY_GROUP, own_lobby_group, table_group, table_message


class LobbyConsumer(PushConsumer):
    """Tells a lobby to refresh, when the open tables or its own player's games have changed."""

    async def connect(self) -> None:
        await self.join(LOBBY_GROUP)
        if player := self.scope["player"]:
            await self.join(own_lobby_group(player.pk))
        await super().connect()


class TableConsumer(RestrictedConsumer):
    """Sends a table as it stands, and then each roll and each change to it."""

    @property
    def table_id(self) -> str:
        return str(self.scope["url_route"]["kwargs"]["table_id"])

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

    @classmethod
    def check_all(cls, sockets: Sequence[Self]) -> dict[Self, CloseCode | int]:
        """Send each socket its table's version, or close it if it may no longer see a private table."""
        tables = Table.objects.filter(id__in={socket.table_id for socket in sockets})
        rows = list(tables.values_list("id", "version", "private"))
        versions = {table_id: version for table_id, version, _ in rows}
        private = {table_id for table_id, _, is_private in rows if is_private}
        # Only a signed-in player is ever let into a private table.
        viewers = {s: (s.table_id, s.scope["player"].pk) for s in sockets if s.table_id in private}
        allowed = allowed_viewers(set(viewers.values()))
        refused = {socket: CloseCode.NOT_ADMITTED for socket in viewers if viewers[socket] not in allowed}
        return {s: refused.get(s, versions[s.table_id]) for s in sockets if s.table_id in versions}
