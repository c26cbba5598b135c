"""Feeds damaged input to each reader, which must accept it or raise its own error, and in good time."""

import argparse
import os
import sys
import time
import traceback
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count, takewhile
from random import Random

from benchmarks.fuzzing.readers import READERS, Reader
from benchmarks.support.cli import Finding, report


@dataclass
class FuzzCounts:
    """What became of the inputs that one reader was fed."""

    read: int = 0
    refused: int = 0
    slowest_s: float = 0
    crashes: list[str] = field(default_factory=list)


def spoilt_samples(reader: Reader, seed: int) -> Iterator[bytes]:
    samples, dice = reader.samples(), Random(seed)
    return (reader.spoil(dice.choice(samples), dice) for _ in count())


def processor_s() -> float:
    """Read the processor time used so far, including that of the child process that opens a workbook."""
    return sum(os.times()[:4])


def feed(reader: Reader, inputs: Iterable[bytes]) -> FuzzCounts:
    tally = FuzzCounts()
    for number, content in enumerate(inputs, 1):
        began_s = processor_s()
        try:
            reader.read(content)
            tally.read += 1
        except reader.own_errors:
            tally.refused += 1
        except Exception:
            tally.crashes.append(f"{reader.name}, input {number}: {traceback.format_exc(limit=-3)}")
        tally.slowest_s = max(tally.slowest_s, processor_s() - began_s)
    return tally


def fuzz(reader: Reader, seed: int, seconds: float) -> Iterator[Finding]:
    end = time.monotonic() + seconds
    tally = feed(reader, takewhile(lambda _: time.monotonic() < end, spoilt_samples(reader, seed)))
    sys.stderr.writelines(tally.crashes[:20])
    counts = f"{len(tally.crashes)} ({tally.read:,} read, {tally.refused:,} refused)"
    yield Finding(f"{reader.name}: crashes", "0", counts, not tally.crashes)
    in_time = tally.slowest_s <= reader.max_s
    yield Finding(f"{reader.name}: slowest", f"{reader.max_s} s", f"{tally.slowest_s:.2f} s", in_time)


def main() -> int:
    names = [reader.name for reader in READERS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=names, nargs="+", default=names)
    parser.add_argument("--seconds", type=float, default=120, help="for each reader")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    chosen = [reader for reader in READERS if reader.name in options.only]
    return report(
        "Fuzzing", [row for reader in chosen for row in fuzz(reader, options.seed, options.seconds)]
    )


if __name__ == "__main__":
    sys.exit(main())
