"""Measures the engine's speed and memory on near-pocket deliveries, beside pymunk in the same run."""

import json
import sys
import tracemalloc
from collections.abc import Callable, Iterator
from time import perf_counter

import numpy as np

from benchmarks.engine.deliveries import Rows, scattered
from benchmarks.engine.pymunk_deck import PymunkDeck
from benchmarks.support.cli import Finding, report
from physics import PATTERNS, STARTING_LINE, Arrival, Delivery, Lane, arrivals, simulate, simulate_many

ROUNDS = 7
PYMUNK_BALLS = 200
MAX_SPARE_KB = 1024


def near_the_pocket(lane: Lane) -> Rows:
    """Pick different deliveries that arrive on boards 15.5 to 19.5."""
    rows = scattered(2_500_000)
    near: Rows = rows[abs(arrivals(rows, lane)[:, 0] - 17.5) < 2]
    return near


def best_seconds(*runs: Callable[[], object]) -> list[float]:
    """Find each run's best wall-clock time. They take turns, so that a busy spell slows them alike."""

    def timed(run: Callable[[], object]) -> float:
        started = perf_counter()
        run()
        return perf_counter() - started

    rounds = [[timed(run) for run in runs] for _ in range(ROUNDS)]
    return [min(times) for times in zip(*rounds, strict=True)]


def of_speed(rows: Rows) -> Iterator[Finding]:
    deck, entries = PymunkDeck(), [Arrival(*entry) for entry in arrivals(rows[:PYMUNK_BALLS])]
    worn = PATTERNS["house"].typical.after([STARTING_LINE] * 6)
    worn_rows = near_the_pocket(worn)
    pymunk_s, one_s, two_s, worn_s = best_seconds(
        lambda: [deck.bowl(entry) for entry in entries],
        lambda: simulate_many(rows, threads=1),
        lambda: simulate_many(rows, threads=2),
        lambda: simulate_many(worn_rows, lane=worn, threads=1),
    )
    pymunk, one, two = len(entries) / pymunk_s, len(rows) / one_s, len(rows) / two_s
    moved = np.mean([deck.bowl(entry) for entry in entries])
    yield Finding("pymunk", "", f"{pymunk:,.0f} a second, moving {moved:.1f} pins", None)
    measured = f"{one:,.0f} a second: {one / pymunk:.0f} times"
    yield Finding("simulate_many, one thread", "400 times pymunk", measured, one >= 400 * pymunk)
    measured = f"{two:,.0f} a second: {two / one:.2f} times"
    yield Finding("two threads", "1.8 times one", measured, two >= 1.8 * one)
    on_worn = len(worn_rows) / worn_s
    measured = f"{on_worn:,.0f} a second: {on_worn / pymunk:.0f} times"
    yield Finding("one thread, on a worn house lane", "", measured, None)


def of_one_ball(rows: Rows) -> Iterator[Finding]:
    deliveries = [Delivery(*row) for row in rows[:2000]]
    (seconds,) = best_seconds(lambda: sum(len(simulate(delivery).standing) for delivery in deliveries))
    each_s = seconds / len(deliveries)
    yield Finding("simulate, with its recording", "under 1 ms", f"{each_s * 1e6:.0f} µs", each_s < 0.001)
    size = float(np.mean([len(json.dumps(simulate(delivery).recording)) for delivery in deliveries]))
    yield Finding("a recording as JSON, on average", "under 4 KB", f"{size / 1000:.1f} KB", size < 4000)


def spare_kb(rows: Rows) -> float:
    """Measure a batch's peak memory beyond its input and output. The C core allocates nothing."""
    tracemalloc.start()
    leaves = simulate_many(rows, threads=2)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return (peak - leaves.nbytes) / 1024


def of_memory() -> Iterator[Finding]:
    for count in (20_000, 2_000_000):
        spare = spare_kb(scattered(count))
        subject = f"memory beyond input and output, {count:,} rows"
        yield Finding(
            subject, f"under {MAX_SPARE_KB} KB at any size", f"{spare:.0f} KB", spare < MAX_SPARE_KB
        )


def main() -> int:
    rows = near_the_pocket(PATTERNS["classic"].typical)
    title = f"{len(rows):,} near-pocket deliveries on the classic lane, best of {ROUNDS}"
    return report(title, [*of_speed(rows), *of_one_ball(rows), *of_memory()])


if __name__ == "__main__":
    sys.exit(main())
