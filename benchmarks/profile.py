"""Times the profile of a player with 1,000 games, and of one with 10,000."""

import sys
from argparse import ArgumentParser
from contextlib import ExitStack

from benchmarks.findings import report
from benchmarks.lists import best_times_ms, compare, start_sites

SIZES = (1_000, 10_000)


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--sqlite", action="store_true", help="instead of PostgreSQL")
    sqlite = parser.parse_args().sqlite
    with ExitStack() as stack:
        best = best_times_ms(start_sites(stack, "career", SIZES, sqlite=sqlite), "career")
    findings = [compare(name, *times) for name, times in best.items()]
    database = "SQLite" if sqlite else "PostgreSQL"
    return report(f"{database}, with {SIZES[0]:,} and {SIZES[1]:,} games, and the ratio", findings)


if __name__ == "__main__":
    sys.exit(main())
