"""Load-tests the production site on loopback, with simulated players on real sockets."""

import argparse
import asyncio
import os
import random
import sys
from collections.abc import Sequence

import django
import psutil
from aiohttp import ClientSession, TCPConnector
from django.test import Client

from benchmarks.load import evening, throughput
from benchmarks.load.pair import Pair
from benchmarks.load.queries import queries_of_each_roll
from benchmarks.support.cli import Finding, report
from tests.support.rig import ProductionSite, Services

TABLES_FLAT_OUT = 8


def main() -> int:
    parser = argparse.ArgumentParser(prog="bin/bench site", description=__doc__)
    parser.add_argument("--tables", type=int, default=400, help="live at once (%(default)s)")
    parser.add_argument("--balls", type=int, default=10, choices=range(1, 23), metavar="1-22", help="at each")
    parser.add_argument("--turns", type=int, default=4, help="of games flat out (%(default)s)")
    options = parser.parse_args()
    application = "benchmarks.load.baseline:application"
    # The bare view's callers are all one stranger. Requests are still counted.
    limit = "1000000"
    with (
        Services() as services,
        ProductionSite(services, application=application, REQUESTS_A_MINUTE=limit) as site,
    ):
        os.environ.update(site.environment, DJANGO_SETTINGS_MODULE="bowling_site.settings")
        django.setup()
        tokens = add_players(2 * max(options.tables, TABLES_FLAT_OUT))
        findings = [count_queries(tokens[0]), *asyncio.run(load(site, tokens, options))]
    return report("Two Daphne processes, a worker and beat, on PostgreSQL and Redis", findings)


def add_players(count: int) -> list[str]:
    from games.players.models import Player
    from games.players.tokens import issue_token

    players = Player.objects.bulk_create(Player(username=f"bowler{number}") for number in range(count))
    return [issue_token(player, "bench") for player in players]


def count_queries(token: str) -> Finding:
    client = Client(headers={"Authorization": f"Bearer {token}", "Host": "localhost"})
    first, *_, tenth, last = queries_of_each_roll(client)
    measured = f"{first} in the first frame, {tenth} in the tenth, {last} to finish"
    return Finding("queries a roll", "at most 10, in any frame", measured, first == tenth <= 10)


async def load(site: ProductionSite, tokens: Sequence[str], options: argparse.Namespace) -> list[Finding]:
    def web_bytes() -> int:
        return sum(psutil.Process(web.running.pid).memory_info().rss for web in site.webs if web.running)

    async with ClientSession(connector=TCPConnector(limit=0)) as session:
        # A table's two seats use different processes, so every push crosses Redis.
        pairs = [
            Pair(
                session,
                (site.urls[0], site.urls[1]),
                (tokens[first], tokens[first + 1]),
                random.Random(first),
            )
            for first in range(0, len(tokens), 2)
        ]
        return [
            *await throughput.measure(pairs[:TABLES_FLAT_OUT], options.turns),
            *await evening.measure(pairs[: options.tables], options.balls, web_bytes),
        ]


if __name__ == "__main__":
    sys.exit(main())
