"""Times the lobby, a table and the admin's lists with 10,000 finished tables and with 100,000."""

import os
import sys
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from itertools import product
from math import inf
from multiprocessing import get_context
from tempfile import TemporaryDirectory
from typing import Any

import django
from django.utils.module_loading import import_string

from benchmarks.findings import Finding, report
from tests.support.rig import Services
from tests.support.rig.processes import plain_environment

SIZES = (10_000, 100_000)
ROUNDS = 10
MAX_RATIO = 1.5


def start_django(environment: dict[str, str]) -> None:
    os.environ.clear()
    os.environ.update(environment, DJANGO_SETTINGS_MODULE="bowling_site.settings")
    django.setup()


def call(function: str, *arguments: object) -> Any:
    """By name, since its module can be imported only where Django has started."""
    return import_string(f"benchmarks.{function}")(*arguments)


def start_sites(
    stack: ExitStack, filler: str, sizes: tuple[int, ...], *, sqlite: bool
) -> list[ProcessPoolExecutor]:
    """A process and a database for each size, filled by the module of that name."""
    if sqlite:
        settings = [{"SECOND_ARROW_DATA": stack.enter_context(TemporaryDirectory())} for _ in sizes]
    else:
        services = stack.enter_context(Services())
        settings = [services.settings("http://localhost") for _ in sizes]
    spawn = get_context("spawn")
    sites = [
        stack.enter_context(ProcessPoolExecutor(1, spawn, start_django, (plain_environment(**own),)))
        for own in settings
    ]
    for filling in [
        site.submit(call, f"{filler}.fill", size) for site, size in zip(sites, sizes, strict=True)
    ]:
        filling.result()
    return sites


def best_times_ms(sites: list[ProcessPoolExecutor], filler: str) -> dict[str, list[float]]:
    """Turn about, so that whatever else the machine is doing slows every page and both sizes alike."""
    pages = sites[0].submit(call, f"{filler}.pages").result()
    best = {name: [inf] * len(sites) for name in pages}
    for _, name, (index, site) in product(range(ROUNDS), pages, enumerate(sites)):
        best[name][index] = min(
            best[name][index], site.submit(call, "archive.time_ms", *pages[name]).result()
        )
    return best


def compare(name: str, small_ms: float, large_ms: float) -> Finding:
    ratio = large_ms / small_ms
    return Finding(
        name, f"≤ {MAX_RATIO}", f"{small_ms:.1f}, {large_ms:.1f} ms: {ratio:.2f}", ratio <= MAX_RATIO
    )


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--sqlite", action="store_true", help="instead of PostgreSQL")
    sqlite = parser.parse_args().sqlite
    with ExitStack() as stack:
        best = best_times_ms(start_sites(stack, "archive", SIZES, sqlite=sqlite), "archive")
    findings = [compare(name, *times) for name, times in best.items()]
    database = "SQLite" if sqlite else "PostgreSQL"
    return report(f"{database}, with {SIZES[0]:,} and {SIZES[1]:,} finished tables, and the ratio", findings)


if __name__ == "__main__":
    sys.exit(main())
