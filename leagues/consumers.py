import json

from channels.db import database_sync_to_async
from django.contrib.auth.models import AnonymousUser

from games.refusals import Refusal
from games.tables.consumers import Forwarder
from games.tables.pulse import Closing
from leagues.actions.lock import league_group
from leagues.sheet.readers import league_to_read


class SheetConsumer(Forwarder):
    """Says only that the league has changed. The page then fetches the sheet again."""

    async def connect(self) -> None:
        # Joined before the league is read, so that no change falls between.
        await self.channel_layer.group_add(self.group, self.channel_name)
        if greeting := await self.look():
            await super().connect()
            await self.send(greeting)
        else:
            await self.close()

    async def forward(self, event: dict[str, str]) -> None:
        if not await self.look():
            await self.dismiss(Closing.NOT_ADMITTED)
        await super().forward(event)

    async def disconnect(self, code: int) -> None:
        await super().disconnect(code)
        await self.channel_layer.group_discard(self.group, self.channel_name)

    @property
    def group(self) -> str:
        return league_group(self.scope["url_route"]["kwargs"]["league_id"])

    @database_sync_to_async
    def look(self) -> str | None:
        """The league's version as a message, if this socket may see its sheet."""
        route = self.scope["url_route"]["kwargs"]
        try:
            league = league_to_read(
                route["league_id"], self.scope["player"] or AnonymousUser(), route.get("key")
            )
        except Refusal:
            return None
        return json.dumps({"type": "league", "version": league.version})
