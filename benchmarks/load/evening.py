"""Measures latency and memory with more and more live tables, bowled at a human pace."""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

import numpy as np
import psutil
from aiohttp import ClientError, ClientResponseError

from benchmarks.load.pair import Pair
from benchmarks.support.cli import Finding
from tests.support.rig import ProductionSite

BALL_EVERY_S = 8
MAX_MS = 150
WANTED_TABLES = 600
SEATED_AT_ONCE = 8


class Step(NamedTuple):
    """How a site did with so many tables. A table stops at a ball that is refused or lost: a failure."""

    tables: int
    took_ms: list[float]
    failures: Counter[str]
    socket_kb: float
    # The share of the cores' time that a virtual machine's host gave to others.
    stolen_percent: float

    @property
    def is_held(self) -> bool:
        return not self.failures and bool(np.percentile(self.took_ms, 95) < MAX_MS)

    def describe(self) -> str:
        if self.failures:
            return ", ".join(f"{cause} at {tables} tables" for cause, tables in self.failures.items())
        median, p95, p99 = np.percentile(self.took_ms, [50, 95, 99])
        return f"95th {p95:.0f} ms (median {median:.0f}, 99th {p99:.0f}); {self.stolen_percent:.0f}% stolen"


async def climb(site: ProductionSite, pairs: Sequence[Pair], counts: Sequence[int], balls: int) -> list[Step]:
    """Add tables up to each count in turn, and stop after the first that the site does not hold."""
    steps: list[Step] = []
    for count in sorted(set(counts)):
        added = pairs[steps[-1].tables if steps else 0 : count]
        await for_each(added, Pair.sit)
        before = web_bytes(site)
        await for_each(added, Pair.connect)
        psutil.cpu_times_percent()
        games = await asyncio.gather(*(bowl_steadily(pair, balls) for pair in pairs[:count]))
        socket_kb = (web_bytes(site) - before) / (2 * len(added)) / 1000
        took_ms = [ms for game in games if isinstance(game, list) for ms in game]
        failures = Counter(game for game in games if isinstance(game, str))
        # Only Linux counts it. The call above started the count.
        stolen_percent = getattr(psutil.cpu_times_percent(), "steal", 0)
        steps.append(Step(count, took_ms, failures, socket_kb, stolen_percent))
        if not steps[-1].is_held:
            break
    await asyncio.gather(*(pair.disconnect() for pair in pairs))
    return steps


def findings(old: Sequence[Step], new: Sequence[Step]) -> list[Finding]:
    old_held, held = (max((step.tables for step in steps if step.is_held), default=0) for steps in (old, new))
    socket_kb = new[0].socket_kb
    return [
        *(
            Finding(f"POST to socket, {step.tables} tables, {name}", "", step.describe(), None)
            for name, steps in (("1.0", old), ("now", new))
            for step in steps
        ),
        Finding(
            f"the highest step held, 95th under {MAX_MS} ms",
            f"{WANTED_TABLES} tables",
            f"{held or 'none'}, and {old_held or 'none'} in 1.0",
            held >= WANTED_TABLES,
        ),
        Finding(
            f"memory a socket, of {2 * new[0].tables}", "under 100 KB", f"{socket_kb:.0f} KB", socket_kb < 100
        ),
    ]


def web_bytes(site: ProductionSite) -> int:
    return sum(psutil.Process(web.running.pid).memory_info().rss for web in site.webs if web.running)


async def for_each(pairs: Sequence[Pair], act: Callable[[Pair], Awaitable[None]]) -> None:
    for first in range(0, len(pairs), SEATED_AT_ONCE):
        await asyncio.gather(*map(act, pairs[first : first + SEATED_AT_ONCE]))


async def bowl_steadily(pair: Pair, balls: int) -> list[float] | str:
    """Time balls in ms, or say why one failed. A fixed timetable gives a slow site no fewer."""
    first = time.monotonic() + pair.luck.uniform(0, BALL_EVERY_S)
    took_ms = []
    for ball in range(balls):
        await asyncio.sleep(first + ball * BALL_EVERY_S - time.monotonic())
        try:
            took_ms.append(1000 * await pair.bowl())
        except ClientResponseError as refusal:
            return f"status {refusal.status}"
        except (ClientError, ConnectionError, TimeoutError) as error:
            return type(error).__name__
    return took_ms
