"""Load-tests the production site on loopback beside release 1.0, with simulated players on real sockets."""

import argparse
import asyncio
import os
import random
import signal
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

import django
from aiohttp import ClientSession, TCPConnector
from django.test import Client

from benchmarks.load import evening, throughput
from benchmarks.load.pair import Pair
from benchmarks.load.queries import queries_of_each_roll
from benchmarks.support.cli import Finding, positive_int, report
from benchmarks.support.release import RELEASE_1_0, checkout_of
from tests.support.rig import ProductionSite, Services
from tests.support.rig.processes import ROOT

TABLES_FLAT_OUT = 8
SHORTEST_GAME_BALLS = 22
ADD_PLAYERS = """
from django.db import transaction
from games.players.models import Player
from games.players.tokens import issue_token
with transaction.atomic():
    for player in Player.objects.bulk_create(Player(username=f"bowler{n}") for n in range(%d)):
        print(issue_token(player, "bench"))
"""


def main() -> int:
    options = read_options()
    with ExitStack() as stack:
        sites = [start(stack, code) for code in (stack.enter_context(checkout_of(RELEASE_1_0)), ROOT)]
        script = ADD_PLAYERS % (2 * max(*options.tables, TABLES_FLAT_OUT))
        tokens = [site.manage("shell", "--no-imports", "--command", script).split() for site in sites]
        findings = [count_queries(sites[-1], tokens[-1][0]), *asyncio.run(load(sites, tokens, options))]
    return report("Two Daphne processes, a worker and beat, on PostgreSQL and Redis", findings)


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="bin/bench site", description=__doc__)
    parser.add_argument(
        "--tables",
        type=positive_int,
        nargs="+",
        default=[400, 600, 800],
        help="live at each step %(default)s",
    )
    parser.add_argument("--balls", type=positive_int, default=3, help="at a table in each step (%(default)s)")
    parser.add_argument("--turns", type=positive_int, default=6, help="of games flat out (%(default)s)")
    options = parser.parse_args()
    if options.balls * len(options.tables) > SHORTEST_GAME_BALLS:
        parser.error(f"A game may end after {SHORTEST_GAME_BALLS} balls, so ask for fewer balls or steps.")
    return options


def start(stack: ExitStack, code: Path) -> ProductionSite:
    site = ProductionSite(
        stack.enter_context(Services()),
        code=code,
        application="benchmarks.load.baseline:application",
        # The bare view's callers are all one stranger. Requests are still counted.
        REQUESTS_A_MINUTE="1000000",
    )
    return stack.enter_context(site)


def count_queries(site: ProductionSite, token: str) -> Finding:
    os.environ.update(site.environment, DJANGO_SETTINGS_MODULE="bowling_site.settings")
    django.setup()
    client = Client(headers={"Authorization": f"Bearer {token}", "Host": "localhost"})
    first, *_, tenth, last = queries_of_each_roll(client)
    measured = f"{first} in the first frame, {tenth} in the tenth, {last} to finish"
    return Finding("queries a roll", "at most 10, in any frame", measured, first == tenth <= 10)


async def load(
    sites: Sequence[ProductionSite], tokens: Sequence[Sequence[str]], options: argparse.Namespace
) -> list[Finding]:
    old, new = sites
    async with ClientSession(connector=TCPConnector(limit=0)) as session:
        old_pairs, new_pairs = (pairs_at(session, *each) for each in zip(sites, tokens, strict=True))
        rates = await throughput.measure(
            old_pairs[:TABLES_FLAT_OUT], new_pairs[:TABLES_FLAT_OUT], options.turns
        )
        # Each site has the machine to itself for its live tables.
        for process in new.processes:
            process.send(signal.SIGSTOP)
        old_steps = await evening.climb(old, old_pairs, options.tables, options.balls)
        old.close()
        new.mend()
        new_steps = await evening.climb(new, new_pairs, options.tables, options.balls)
    return [*rates, *evening.findings(old_steps, new_steps)]


def pairs_at(session: ClientSession, site: ProductionSite, tokens: Sequence[str]) -> list[Pair]:
    """A table's two seats use different processes, so every push crosses Redis."""
    urls = (site.urls[0], site.urls[1])
    return [
        Pair(session, urls, (tokens[first], tokens[first + 1]), random.Random(first))
        for first in range(0, len(tokens), 2)
    ]


if __name__ == "__main__":
    sys.exit(main())
