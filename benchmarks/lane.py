"""Sweeps every delivery on the classic lane, and prints what a bowler expects beside what it does."""

import sys

from rich.console import Console
from rich.table import Table
from rich.text import Text

from benchmarks.engine.deliveries import EVERY_DELIVERY
from benchmarks.engine.expectations import Hits, findings
from benchmarks.support.cli import report
from physics import CLASSIC


def _shaded(share: float) -> Text:
    return Text(f"{share * 100:3.0f} ", style=f"white on rgb(0,{round(20 + 120 * share)},40)")


def strike_map(hits: Hits) -> Table:
    boards = [half_boards / 2 for half_boards in range(42, 29, -1)]
    table = Table(
        "Entry", *map(str, boards), title="Strikes in 100, by board and entry angle", box=None, padding=0
    )
    for column in table.columns:
        column.justify, column.width = "right", 5
    for angle in range(5, -1, -1):
        shares = [hits.strikes_on(board, (angle, angle + 1)) for board in boards]
        table.add_row(f"{angle}-{angle + 1}°", *map(_shaded, shares))
    return table


def main() -> int:
    hits = Hits(CLASSIC, EVERY_DELIVERY)
    Console().print(strike_map(hits))
    return report(
        f"The classic lane, over {EVERY_DELIVERY:,} deliveries", findings(CLASSIC, hits, EVERY_DELIVERY)
    )


if __name__ == "__main__":
    sys.exit(main())
