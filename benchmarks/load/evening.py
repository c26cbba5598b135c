"""Measures latency and memory with many live tables, bowled at a human pace."""

import asyncio
import time
from collections.abc import Callable, Sequence

import numpy as np

from benchmarks.load.pair import Pair
from benchmarks.support.cli import Finding

BALL_EVERY_S = 8


async def measure(pairs: Sequence[Pair], balls: int, web_bytes: Callable[[], int]) -> list[Finding]:
    for pair in pairs:
        await pair.sit()
    before = web_bytes()
    for pair in pairs:
        await pair.connect()
    games = await asyncio.gather(*(bowl_steadily(pair, balls) for pair in pairs))
    socket_kb = (web_bytes() - before) / (2 * len(pairs)) / 1000
    median, p95, p99 = np.percentile(np.concatenate(games) * 1000, [50, 95, 99])
    return [
        Finding(
            f"POST to socket, {len(pairs)} tables, {len(pairs) * balls:,} balls",
            "95th percentile under 150 ms",
            f"{p95:.0f} ms (median {median:.0f}, 99th {p99:.0f})",
            p95 < 150,
        ),
        Finding(
            f"memory a socket, of {2 * len(pairs)}", "under 100 KB", f"{socket_kb:.0f} KB", socket_kb < 100
        ),
    ]


async def bowl_steadily(pair: Pair, balls: int) -> list[float]:
    """Bowl to a fixed timetable, so that a slow site is not given fewer balls."""
    first = time.monotonic() + pair.luck.uniform(0, BALL_EVERY_S)
    took = []
    for ball in range(balls):
        await asyncio.sleep(first + ball * BALL_EVERY_S - time.monotonic())
        took.append(await pair.bowl())
    return took
