"""Times the board of a large tournament beside a small one's, and a person's ball beside a field of bots."""

import sys
from argparse import ArgumentParser
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils.module_loading import import_string

from benchmarks.support.cli import Finding, positive_int, report, spread
from benchmarks.support.scaling import start_django, time_ms
from benchmarks.support.server import served
from tests.support.rig.processes import plain_environment

MAX_MS = 150
ROUNDS = 15
SMALL_FIELD = 8
BOARDS = {"page": "/tournaments/{}", "API": "/api/v1/tournaments/{}"}


def time_board(player_id: int, path: str) -> tuple[list[float], int]:
    """Time an entrant's requests for a board, in ms, and count the queries of one."""
    time_ms(player_id, path)
    times = [time_ms(player_id, path) for _ in range(ROUNDS)]
    with CaptureQueriesContext(connection) as queries:
        time_ms(player_id, path)
    return times, len(queries)


def measure_boards(entrants: int) -> list[Finding]:
    # By name, since a module with models can be imported only once Django has started.
    qualified_field = import_string("benchmarks.datasets.field.qualified_field")
    small, began = qualified_field(SMALL_FIELD), perf_counter()
    large, took_s = qualified_field(entrants), perf_counter() - began
    scored = large.entries.filter(scores__pins__isnull=False).exclude(scores__state="in_play").count()
    games = entrants * large.games
    findings = [Finding("Games scored", f"all {games}", f"{scored}, in {took_s:.0f} s", scored == games)]
    for name, path in BOARDS.items():
        (small_ms, few), (large_ms, many) = (
            time_board(each.entries.last().player_id, path.format(each.id)) for each in (small, large)
        )
        findings += [
            Finding(f"The {name}, {SMALL_FIELD} entrants", "", spread(small_ms), None),
            Finding(
                f"The {name}, {entrants} entrants",
                f"< {MAX_MS} ms",
                spread(large_ms),
                median(large_ms) < MAX_MS,
            ),
            Finding(f"The {name}'s queries", "the same", f"{few} and {many}", few == many),
        ]
    return findings


def main() -> int:
    parser = ArgumentParser(prog="bin/bench tournament", description=__doc__)
    sizes = range(SMALL_FIELD + 1, 257)
    parser.add_argument("--entrants", type=int, default=256, choices=sizes, metavar="9-256")
    parser.add_argument("--games", type=positive_int, default=4, help="timed beside each pace (%(default)s)")
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        start_django(plain_environment(SECOND_ARROW_DATA=folder))
        call_command("migrate", verbosity=0)
        findings = measure_boards(options.entrants)
        with served(folder) as url:
            measure_balls = import_string("benchmarks.load.beside_bots.measure")
            findings += measure_balls(url, options.entrants - 1, options.games)
    return report("A tournament on one process and SQLite: median and range", findings)


if __name__ == "__main__":
    sys.exit(main())
