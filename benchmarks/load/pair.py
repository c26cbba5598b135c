"""Two simulated players at a table, each with a socket."""

import json
import random
import time
from dataclasses import dataclass, field
from typing import Any

from aiohttp import ClientSession

from benchmarks.load.listener import Listener
from physics import STARTING_LINE


@dataclass
class Pair:
    session: ClientSession
    urls: tuple[str, str]
    tokens: tuple[str, str]
    luck: random.Random
    table: dict[str, Any] = field(default_factory=dict)
    sockets: list[Listener] = field(default_factory=list)
    pushed_bytes: list[int] = field(default_factory=list)
    leaves: list[list[int]] = field(default_factory=list)

    async def post(self, seat: int, path: str, body: object) -> Any:
        async with self.session.post(self.urls[seat] + path, json=body, headers=self.headers(seat)) as answer:
            answer.raise_for_status()
            return await answer.read()

    def headers(self, seat: int) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.tokens[seat]}"}

    async def sit(self) -> None:
        opened = json.loads(await self.post(0, "/api/v1/tables", {"lane": "house", "clock": 300}))
        self.table = json.loads(await self.post(1, f"/api/v1/tables/{opened['id']}/join", {}))

    async def connect(self) -> None:
        for seat, url in enumerate(self.urls):
            address = f"{url}/ws/tables/{self.table['id']}"
            socket = await self.session.ws_connect(address, headers=self.headers(seat))
            await socket.receive_str()
            self.sockets.append(Listener(socket))

    async def disconnect(self) -> None:
        while self.sockets:
            await self.sockets.pop().close()

    async def bowl(self) -> float:
        """Bowl a ball, and return the seconds from the POST until the other seat's socket has it."""
        seat, number = self.table["turn"], self.table["next_roll"]
        barred = self.table["seats"][seat]["barred"]
        while (line := STARTING_LINE.as_json() | {"stance": self.luck.randint(38, 48) / 2}) == barred:
            pass
        began = time.perf_counter()
        ball = {"request_id": str(number), "number": number, "delivery": line}
        await self.post(seat, f"/api/v1/tables/{self.table['id']}/rolls", ball)
        text = await self.next_roll(1 - seat)
        took = time.perf_counter() - began
        await self.next_roll(seat)
        self.note(text)
        return took

    async def watch(self) -> None:
        """Wait until both sockets have a bot's ball."""
        await self.next_roll(1)
        self.note(await self.next_roll(0))

    def note(self, pushed: str) -> None:
        message = json.loads(pushed)
        self.table = message["table"]
        self.leaves.append(message["roll"]["standing"])
        self.pushed_bytes.append(len(pushed))

    async def bowl_bare(self, size: int) -> None:
        await self.post(0, f"/bare/{self.table['id']}/{size}", {})
        await self.next_roll(1)
        await self.next_roll(0)

    async def next_roll(self, seat: int) -> str:
        return await self.sockets[seat].next_roll()
