"""The heartbeat of this process's sockets.

It tells each its table's version, so that a lost push shows, and closes any that would now be refused.
"""

import asyncio
import json
import logging
from collections.abc import Collection
from enum import Enum
from typing import Protocol

from channels.db import database_sync_to_async
from django.db import Error

from games.players.credentials import Credential, valid_credentials
from games.tables.access import still_admitted
from games.tables.models import Table

logger = logging.getLogger(__name__)

EVERY_S = 5


class CloseCode(Enum):
    """Why a socket was closed: 4000 and the HTTP status that says the same."""

    SIGNED_OUT = 4401
    NOT_ADMITTED = 4403
    TOO_BIG = 4413
    TOO_OFTEN = 4429


class Watcher(Protocol):
    @property
    def table_id(self) -> str | None: ...

    @property
    def credential(self) -> Credential | None: ...

    async def send(self, text_data: str) -> None: ...

    async def dismiss(self, why: CloseCode) -> None: ...


class SocketHeartbeat:
    """One loop and a fixed number of queries for all the sockets, however many there are."""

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
        news = await database_sync_to_async(news_for)(list(self.watchers))
        for watcher, item in news.items():
            try:
                await self.tell(watcher, item)
            except Exception as error:
                # Daphne raises for a socket that is half closed, and the others still need their beat.
                logger.info("A socket missed its heartbeat: %r", error)

    async def tell(self, watcher: Watcher, item: CloseCode | int) -> None:
        if isinstance(item, CloseCode):
            await watcher.dismiss(item)
        elif watcher in self.watchers:
            await watcher.send(json.dumps({"type": "heartbeat", "version": item}))


def news_for(watchers: Collection[Watcher]) -> dict[Watcher, CloseCode | int]:
    """For each watcher, why it must go, or else its table's version."""
    tables = Table.objects.filter(id__in={watcher.table_id for watcher in watchers} - {None})
    rows = list(tables.values_list("id", "version", "private"))
    versions = {table_id: version for table_id, version, _ in rows}
    private = {table_id for table_id, _, is_private in rows if is_private}
    visits = {
        watcher: (watcher.table_id, watcher.credential.player_id)
        for watcher in watchers
        if watcher.credential and watcher.table_id and watcher.table_id in private
    }
    admitted = still_admitted(set(visits.values()))
    good = valid_credentials({watcher.credential for watcher in watchers if watcher.credential})

    news: dict[Watcher, CloseCode | int] = {}
    for watcher in watchers:
        if watcher.credential and watcher.credential not in good:
            news[watcher] = CloseCode.SIGNED_OUT
        elif watcher.table_id in private and visits.get(watcher) not in admitted:
            news[watcher] = CloseCode.NOT_ADMITTED
        elif watcher.table_id in versions:
            news[watcher] = versions[watcher.table_id]
    return news


socket_heartbeat = SocketHeartbeat()
