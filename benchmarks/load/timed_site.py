"""A one-process site that bowls numbered games, and says how much processor time their balls took."""

import json
import random
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import NamedTuple, Self

import psutil
from aiohttp import ClientSession

from benchmarks.load.pair import Pair
from tests.support.migrated import DATABASE
from tests.support.one_process_site import OneProcessSite

BOT_LEVELS = [2, 3, 4]


class Cost(NamedTuple):
    """The server's time for some balls, and the pins that each left."""

    processor_s: float
    leaves: list[list[int]]


class TimedSite:
    """Serves the code in one folder, with its data in another. A game's number fixes its lane and lines."""

    def __init__(self, folder: Path, code: Path) -> None:
        self.site = OneProcessSite(folder)
        self.site.started_in = code
        self.site.environment["REQUESTS_A_MINUTE"] = "1000000"

    def __enter__(self) -> Self:
        self.tokens = (self.site.add_player("ann"), self.site.add_player("bob"))
        self.server = psutil.Process(self.site.__enter__().process.pid)
        return self

    def __exit__(self, *_: object) -> None:
        self.site.__exit__()

    def processor_s(self) -> float:
        times = self.server.cpu_times()
        return times.user + times.system

    async def game_of_two(self, session: ClientSession, number: int) -> Cost:
        pair = await self._seated(session, number, bots=[])
        began_s = self.processor_s()
        while pair.table["turn"] is not None:
            await pair.bowl()
        cost = Cost(self.processor_s() - began_s, pair.leaves)
        await pair.disconnect()
        return cost

    async def game_with_bots(self, session: ClientSession, number: int) -> Cost:
        """Time only the bots' balls: from the push that puts one up, until the person is up again."""
        pair = await self._seated(session, number, BOT_LEVELS)
        spent_s, leaves = 0.0, []
        while pair.table["turn"] is not None:
            await pair.bowl()
            began_s = self.processor_s()
            while pair.table["turn"]:
                await pair.watch()
                leaves.append(pair.leaves[-1])
            spent_s += self.processor_s() - began_s
        await pair.disconnect()
        return Cost(spent_s, leaves)

    async def _seated(self, session: ClientSession, number: int, bots: list[int]) -> Pair:
        tokens = (self.tokens[0], self.tokens[0]) if bots else self.tokens
        pair = Pair(session, (self.site.url, self.site.url), tokens, random.Random(number))
        if bots:
            table = {"lane": "house", "clock": 300, "seats": 1 + len(bots), "bots": bots}
            pair.table = json.loads(await pair.post(0, "/api/v1/tables", table))
        else:
            await pair.sit()
        # No request can choose the secrets that lay the lanes and steer the bots.
        with closing(sqlite3.connect(self.site.folder / DATABASE, timeout=20)) as database, database:
            secrets = {"secret": f"game-{number}", "id": pair.table["id"]}
            database.execute("UPDATE tables_table SET key = :secret, seed = :secret WHERE id = :id", secrets)
        await pair.connect()
        return pair
