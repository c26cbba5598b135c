"""The heartbeat of this process's sockets.

Each beat sends a socket the version of what it follows, so that its page notices a lost push. It also closes
any socket that would now be refused.
"""

import asyncio
import json
import logging
from collections.abc import Collection
from enum import Enum
from typing import TYPE_CHECKING, Literal

from channels.db import database_sync_to_async
from django.db import Error

from games.core.schemas import ResponseSchema
from games.players.credentials import valid_credentials

if TYPE_CHECKING:
    from games.realtime.consumers import PushConsumer

logger = logging.getLogger(__name__)

INTERVAL_S = 5


class CloseCode(Enum):
    """Why a socket was closed: 4000 plus the HTTP status that means the same."""

    SIGNED_OUT = 4401
    NOT_ADMITTED = 4403
    TOO_BIG = 4413
    TOO_OFTEN = 4429


class HeartbeatMessage(ResponseSchema):
    """Sent to a table's socket every five seconds. A newer version than yours means that a push was lost."""

    type: Literal["heartbeat"]
    version: int


class SocketHeartbeat:
    """Serves all the open sockets from one loop, with a fixed number of queries for each beat."""

    def __init__(self) -> None:
        self.sockets: set[PushConsumer] = set()
        self.task: asyncio.Task[None] | None = None

    def add(self, socket: "PushConsumer") -> None:
        self.sockets.add(socket)
        if self.task is None or self.task.done():
            self.task = asyncio.create_task(self.run())

    async def run(self) -> None:
        while self.sockets:
            await asyncio.sleep(INTERVAL_S)
            try:
                await self.beat()
            except Error as error:
                logger.warning("The sockets' heartbeat cannot reach the database: %s", error)

    async def beat(self) -> None:
        results = await database_sync_to_async(check_sockets)(list(self.sockets))
        for socket, result in results.items():
            try:
                if isinstance(result, CloseCode):
                    await socket.dismiss(result)
                else:
                    await socket.forward_text(json.dumps(HeartbeatMessage(type="heartbeat", version=result)))
            except Exception as error:
                # Daphne raises for a socket that is half closed, and the others still need their beat.
                logger.info("A socket missed its heartbeat: %r", error)


def check_sockets(sockets: Collection["PushConsumer"]) -> dict["PushConsumer", CloseCode | int]:
    """Give each socket a reason to close, or the version to send it. One that needs neither is left out."""
    results: dict[PushConsumer, CloseCode | int] = {}
    for kind in {type(socket) for socket in sockets}:
        results.update(kind.check_all([socket for socket in sockets if type(socket) is kind]))
    credentials = {socket.scope["credential"] for socket in sockets} - {None}
    revoked = credentials - valid_credentials(credentials)
    return results | {
        socket: CloseCode.SIGNED_OUT for socket in sockets if socket.scope["credential"] in revoked
    }


socket_heartbeat = SocketHeartbeat()
