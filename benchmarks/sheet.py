"""Times the sheet of 32 teams of 5 over 36 weeks, with every feature in use, beside a small league's."""

import sys
from contextlib import ExitStack
from statistics import median

from django.contrib.auth import get_user_model
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils.module_loading import import_string

from benchmarks.support.cli import Finding, report, spread
from benchmarks.support.scaling import chosen_database, new_databases, start_django, time_ms

MAX_MS = 300
ROUNDS = 15


def measure(teams: int, weeks: int) -> tuple[list[float], int]:
    """Time the organizer's requests for a new league's sheet, in ms, and count the queries of one."""
    # By name, since a module with models can be imported only once Django has started.
    full_league = import_string("benchmarks.datasets.full_league.full_league")
    organizer = get_user_model().objects.create_user(username=f"organizer{teams}")
    league = full_league(organizer, teams, weeks)
    path, games = league.get_absolute_url(), league.weeks.first().series.first().games
    time_ms(organizer.pk, path)
    times = []
    for score in range(ROUNDS):
        # Otherwise each request would share the figures of the one before.
        games.update(score=score)
        times.append(time_ms(organizer.pk, path))
    with CaptureQueriesContext(connection) as queries:
        time_ms(organizer.pk, path)
    return times, len(queries)


def main() -> int:
    database = chosen_database(__doc__)
    with ExitStack() as stack:
        start_django(*new_databases(stack, database, count=1))
        call_command("migrate", verbosity=0)
        (small_ms, few), (large_ms, many) = measure(4, 6), measure(32, 36)
    findings = [
        Finding("4 teams, 6 weeks", "", spread(small_ms), None),
        Finding("32 teams, 36 weeks", f"< {MAX_MS} ms", spread(large_ms), median(large_ms) < MAX_MS),
        Finding("Queries", "the same", f"{few} and {many}", few == many),
    ]
    return report(f"The sheet on {database}: median and range", findings)


if __name__ == "__main__":
    sys.exit(main())
