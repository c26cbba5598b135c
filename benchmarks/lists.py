"""Times the lobby, a table and the admin's lists with 10,000 finished tables and with 100,000."""

import sys

from benchmarks.support.scaling import compare_sizes

if __name__ == "__main__":
    sys.exit(compare_sizes(__doc__, "benchmarks.datasets.archive", (10_000, 100_000), "finished tables"))
