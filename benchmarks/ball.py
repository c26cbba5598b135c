"""Measures the one-process server's processor time for a ball, beside release 1.0's."""

import argparse
import asyncio
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from aiohttp import ClientSession

from benchmarks.load.timed_site import Cost, TimedSite
from benchmarks.support.cli import Finding, positive_int, report
from benchmarks.support.release import RELEASE_1_0, checkout_of
from tests.support.rig.processes import ROOT

WARM_UP_GAMES = 2
MAX_RATIO = 2 / 3


def main() -> int:
    parser = argparse.ArgumentParser(prog="bin/bench ball", description=__doc__)
    parser.add_argument("--games", type=positive_int, default=20, help="of each kind (%(default)s)")
    options = parser.parse_args()
    with ExitStack() as stack:
        sites = [
            stack.enter_context(TimedSite(Path(stack.enter_context(TemporaryDirectory())), code))
            for code in (stack.enter_context(checkout_of(RELEASE_1_0)), ROOT)
        ]
        findings = asyncio.run(compare(sites, options.games))
    return report("The server's processor time, in one process on SQLite", findings)


async def compare(sites: Sequence[TimedSite], games: int) -> list[Finding]:
    """Bowl each game at one site and then at the other, so that a busy machine slows both alike."""
    async with ClientSession() as session:
        numbers = range(WARM_UP_GAMES + games)
        people = [[await site.game_of_two(session, game) for site in sites] for game in numbers]
        bots = [[await site.game_with_bots(session, game) for site in sites] for game in numbers]
    if any(old.leaves != new.leaves for old, new in people):
        sys.exit("The same deliveries left different pins at the two sites.")
    return [
        finding("a person's ball", people[WARM_UP_GAMES:], has_target=True),
        finding("a bot's ball", bots[WARM_UP_GAMES:], has_target=False),
    ]


def finding(subject: str, games: Sequence[Sequence[Cost]], *, has_target: bool) -> Finding:
    old_ms, new_ms = (
        1000 * sum(game.processor_s for game in site) / sum(len(game.leaves) for game in site)
        for site in zip(*games, strict=True)
    )
    ratio, balls = new_ms / old_ms, sum(len(new.leaves) for _old, new in games)
    return Finding(
        f"{subject}, of {balls:,}",
        "two thirds of 1.0's" if has_target else "",
        f"{new_ms:.1f} ms, and {old_ms:.1f} ms in 1.0: {ratio:.2f}",
        ratio <= MAX_RATIO if has_target else None,
    )


if __name__ == "__main__":
    sys.exit(main())
