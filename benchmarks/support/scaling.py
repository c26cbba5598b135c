"""Times pages on a small database and on a large one, to show that their speed does not depend on size."""

import os
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import cache
from itertools import product
from math import inf
from multiprocessing import get_context
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

import django
from django.contrib.auth import get_user_model
from django.test import Client
from django.utils.module_loading import import_string

from benchmarks.support.cli import Finding, report
from tests.support.rig import Services
from tests.support.rig.processes import plain_environment

ROUNDS = 10
MAX_RATIO = 1.5


def compare_sizes(description: str, module: str, sizes: tuple[int, int], unit: str) -> int:
    """Run the benchmark, and return its exit status. The module has a `fill(size)` and a `pages()`."""
    database = chosen_database(description)
    with ExitStack() as stack:
        spawn = get_context("spawn")
        sites = [
            stack.enter_context(ProcessPoolExecutor(1, spawn, start_django, (environment,)))
            for environment in new_databases(stack, database, len(sizes))
        ]
        fills = [site.submit(_call, f"{module}.fill", size) for site, size in zip(sites, sizes, strict=True)]
        for fill in fills:
            fill.result()
        best = _best_times_ms(sites, sites[0].submit(_call, f"{module}.pages").result())
    title = f"{database}, with {sizes[0]:,} and {sizes[1]:,} {unit}, and the ratio"
    return report(title, [_ratio(name, *times) for name, times in best.items()])


def chosen_database(description: str) -> str:
    """Read the command line, whose one option chooses SQLite over PostgreSQL."""
    parser = ArgumentParser(description=description)
    parser.add_argument("--sqlite", action="store_true", help="instead of PostgreSQL")
    return "SQLite" if parser.parse_args().sqlite else "PostgreSQL"


def new_databases(stack: ExitStack, database: str, count: int) -> list[dict[str, str]]:
    """Make empty databases that last as long as the stack, and return a site's environment for each."""
    if database == "SQLite":
        folders = [stack.enter_context(TemporaryDirectory()) for _ in range(count)]
        return [plain_environment(SECOND_ARROW_DATA=folder) for folder in folders]
    services = stack.enter_context(Services())
    return [plain_environment(**services.settings("http://localhost")) for _ in range(count)]


def start_django(environment: dict[str, str]) -> None:
    os.environ.clear()
    os.environ.update(environment, DJANGO_SETTINGS_MODULE="bowling_site.settings")
    django.setup()


def time_ms(player_id: int | None, path: str) -> float:
    """Time one whole request for a page, by that player or by a stranger."""
    client, start = _client_of(player_id), perf_counter()
    if (status := client.get(path).status_code) != 200:
        raise RuntimeError(f"{path} answered {status}")
    return (perf_counter() - start) * 1000


@cache
def _client_of(player_id: int | None) -> Client:
    client = Client(headers={"host": "localhost"})
    if player_id:
        client.force_login(get_user_model().objects.get(pk=player_id))
    return client


def _call(dotted_path: str, *arguments: object) -> Any:
    """Call a function by name, since a module with models can be imported only where Django has started."""
    return import_string(dotted_path)(*arguments)


def _best_times_ms(
    sites: list[ProcessPoolExecutor], pages: dict[str, tuple[int | None, str]]
) -> dict[str, list[float]]:
    """Find each page's best time on each site. They take turns, so that a busy spell slows them alike."""
    best = {name: [inf] * len(sites) for name in pages}
    for _, name, (index, site) in product(range(ROUNDS), pages, enumerate(sites)):
        best[name][index] = min(best[name][index], site.submit(time_ms, *pages[name]).result())
    return best


def _ratio(name: str, small_ms: float, large_ms: float) -> Finding:
    ratio = large_ms / small_ms
    measured = f"{small_ms:.1f}, {large_ms:.1f} ms: {ratio:.2f}"
    return Finding(name, f"≤ {MAX_RATIO}", measured, ratio <= MAX_RATIO)
