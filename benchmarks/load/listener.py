"""A simulated player's socket."""

import asyncio

from aiohttp import ClientWebSocketResponse

TIMEOUT_S = 30


class Listener:
    """Reads all the time, as a browser does. A socket that is not read answers no pings, and is dropped."""

    def __init__(self, socket: ClientWebSocketResponse) -> None:
        self.socket = socket
        # None says that the socket has closed.
        self.rolls: asyncio.Queue[str | None] = asyncio.Queue()
        self.reading = asyncio.create_task(self._read())

    async def _read(self) -> None:
        async for message in self.socket:
            if isinstance(message.data, str) and message.data.startswith('{"type":"roll"'):
                self.rolls.put_nowait(message.data)
        self.rolls.put_nowait(None)

    async def next_roll(self) -> str:
        async with asyncio.timeout(TIMEOUT_S):
            if text := await self.rolls.get():
                return text
        raise ConnectionError("The server closed a socket.")

    async def close(self) -> None:
        await self.socket.close()
        await self.reading
