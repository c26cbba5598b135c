"""Measures rolls a second with games bowled flat out, beside as many requests to a bare view."""

import asyncio
import time
from collections.abc import Coroutine, Iterable, Sequence

from benchmarks.load.pair import Pair
from benchmarks.support.cli import Finding


async def measure(pairs: Sequence[Pair], turns: int) -> list[Finding]:
    rolls, roll_s, bare_s, pushed = 0, 0.0, 0.0, 0
    for _ in range(turns):
        for pair in pairs:
            pair.pushed_bytes.clear()
            await pair.sit()
            await pair.connect()
        roll_s += await timed(map(whole_game, pairs))
        bare_s += await timed(map(bare_game, pairs))
        for pair in pairs:
            rolls, pushed = rolls + len(pair.pushed_bytes), pushed + sum(pair.pushed_bytes)
            await pair.disconnect()
    share = bare_s / roll_s
    return [
        Finding(
            "the bare view", "", f"{rolls / bare_s:.0f} a second, pushing {pushed / rolls:,.0f} bytes", None
        ),
        Finding(
            "rolls", "half of the bare view", f"{rolls / roll_s:.0f} a second: {share:.2f}", share >= 0.5
        ),
    ]


async def whole_game(pair: Pair) -> None:
    while pair.table["turn"] is not None:
        await pair.bowl()


async def bare_game(pair: Pair) -> None:
    for size in pair.pushed_bytes:
        await pair.bowl_bare(size)


async def timed(games: Iterable[Coroutine[None, None, None]]) -> float:
    began = time.perf_counter()
    await asyncio.gather(*games)
    return time.perf_counter() - began
