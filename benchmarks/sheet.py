"""Times the weekly sheet of 32 teams of 5 over 36 weeks, beside a small league's."""

import sys
from argparse import ArgumentParser
from contextlib import ExitStack
from statistics import median
from tempfile import TemporaryDirectory

from django.utils.module_loading import import_string

from benchmarks.findings import Finding, report
from benchmarks.lists import start_django
from tests.support.rig import Services
from tests.support.rig.processes import plain_environment

MAX_MS = 300


def spread(times_ms: list[float]) -> str:
    return f"{median(times_ms):.0f} ms ({min(times_ms):.0f} to {max(times_ms):.0f})"


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--sqlite", action="store_true", help="instead of PostgreSQL")
    sqlite = parser.parse_args().sqlite
    with ExitStack() as stack:
        if sqlite:
            settings = {"SECOND_ARROW_DATA": stack.enter_context(TemporaryDirectory())}
        else:
            settings = stack.enter_context(Services()).settings("http://localhost")
        start_django(plain_environment(**settings))
        measure = import_string("benchmarks.bowled_league.measure")
        (small_ms, few), (large_ms, many) = measure(4, 6), measure(32, 36)
    findings = [
        Finding("4 teams, 6 weeks", "", spread(small_ms), None),
        Finding("32 teams, 36 weeks", f"< {MAX_MS} ms", spread(large_ms), median(large_ms) < MAX_MS),
        Finding("Queries", "the same", f"{few} and {many}", few == many),
    ]
    return report(f"The sheet on {'SQLite' if sqlite else 'PostgreSQL'}: median and range", findings)


if __name__ == "__main__":
    sys.exit(main())
