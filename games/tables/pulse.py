"""The heartbeat of this process's sockets. It tells each its table's version, so that a lost push shows."""

import asyncio
import json
import logging
from typing import Protocol

from channels.db import database_sync_to_async
from django.db import Error

from games.tables.models import Table

logger = logging.getLogger(__name__)

EVERY_S = 5


class Watcher(Protocol):
    table_id: str

    async def send(self, text_data: str) -> None: ...


class Pulse:
    """One loop and one query for all the sockets, however many there are."""

    def __init__(self) -> None:
        self.watchers: set[Watcher] = set()
        self.beating: asyncio.Task[None] | None = None

    def add(self, watcher: Watcher) -> None:
        self.watchers.add(watcher)
        if self.beating is None or self.beating.done():
            self.beating = asyncio.create_task(self.keep_beating())

    def discard(self, watcher: Watcher) -> None:
        self.watchers.discard(watcher)

    async def keep_beating(self) -> None:
        while self.watchers:
            await asyncio.sleep(EVERY_S)
            try:
                await self.beat()
            except Error as error:
                logger.warning("The sockets' heartbeat cannot reach the database: %s", error)

    async def beat(self) -> None:
        watchers = list(self.watchers)
        versions = await versions_of({watcher.table_id for watcher in watchers})
        for watcher in watchers:
            if watcher in self.watchers and watcher.table_id in versions:
                await watcher.send(json.dumps({"type": "heartbeat", "version": versions[watcher.table_id]}))


@database_sync_to_async
def versions_of(table_ids: set[str]) -> dict[str, int]:
    return dict(Table.objects.filter(id__in=table_ids).values_list("id", "version"))


pulse = Pulse()
