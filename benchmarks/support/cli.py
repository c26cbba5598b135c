"""What the benchmarks share on the command line: reading a count, and printing results beside targets."""

from argparse import ArgumentTypeError
from collections.abc import Iterable, Sequence
from statistics import median
from typing import NamedTuple

from rich.console import Console
from rich.table import Table

_VERDICTS = {True: "[green]holds", False: "[red]MISSED", None: ""}


class Finding(NamedTuple):
    """One row of a report."""

    subject: str
    target: str
    measured: str
    holds: bool | None  # None for a figure with no target


def report(title: str, findings: Iterable[Finding]) -> int:
    """Print the findings, and return an exit status: 1 if any target was missed."""
    table, rows = Table("", "Target", "Measured", "", title=title), list(findings)
    for row in rows:
        table.add_row(row.subject, row.target, row.measured, _VERDICTS[row.holds])
    Console().print(table)
    return int(any(row.holds is not None and not row.holds for row in rows))


def spread(times_ms: Sequence[float]) -> str:
    return f"{median(times_ms):.0f} ms ({min(times_ms):.0f} to {max(times_ms):.0f})"


def positive_int(text: str) -> int:
    """Parse a count on the command line, such as --games."""
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError("Give a whole number, 1 or more.")
    return int(text)
