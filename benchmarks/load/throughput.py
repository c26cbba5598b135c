"""Measures rolls a second with games bowled flat out, beside release 1.0's and beside a bare view."""

import asyncio
import time
from collections.abc import Coroutine, Iterable, Sequence
from typing import NamedTuple

from benchmarks.load.pair import Pair
from benchmarks.support.cli import Finding

WANTED_GAIN = 1.5


class Tally(NamedTuple):
    rolls: float
    pushed_bytes: float
    roll_s: float
    bare_s: float


async def measure(old: Sequence[Pair], new: Sequence[Pair], turns: int) -> list[Finding]:
    """Take the sites in turn. The first turn only warms them up."""
    tallies = [[await take_turn(old), await take_turn(new, with_bare=True)] for _ in range(1 + turns)]
    before, now = (Tally(*map(sum, zip(*site, strict=True))) for site in zip(*tallies[1:], strict=True))
    rate, old_rate, share = now.rolls / now.roll_s, before.rolls / before.roll_s, now.bare_s / now.roll_s
    bare = f"{now.rolls / now.bare_s:.0f} a second, pushing {now.pushed_bytes / now.rolls:,.0f} bytes"
    return [
        Finding("the bare view", "", bare, None),
        Finding("rolls", "half of the bare view", f"{rate:.0f} a second: {share:.2f}", share >= 0.5),
        Finding(
            "rolls, beside 1.0",
            f"{WANTED_GAIN} times",
            f"{rate:.0f} a second, and {old_rate:.0f} in 1.0: {rate / old_rate:.2f}",
            rate >= WANTED_GAIN * old_rate,
        ),
    ]


async def take_turn(pairs: Sequence[Pair], *, with_bare: bool = False) -> Tally:
    for pair in pairs:
        pair.pushed_bytes.clear()
        await pair.sit()
        await pair.connect()
    roll_s = await timed(map(whole_game, pairs))
    bare_s = await timed(map(bare_game, pairs)) if with_bare else 0
    for pair in pairs:
        await pair.disconnect()
    sizes = [size for pair in pairs for size in pair.pushed_bytes]
    return Tally(len(sizes), sum(sizes), roll_s, bare_s)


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
