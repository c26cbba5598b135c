"""Times the profile of a player with 1,000 games, and of one with 10,000."""

import sys

from benchmarks.support.scaling import compare_sizes

if __name__ == "__main__":
    sys.exit(compare_sizes(__doc__, "benchmarks.datasets.career", (1_000, 10_000), "games"))
