"""Times a person's balls on the one-process server, while a tournament's bots bowl and while none do."""

import time
from dataclasses import replace
from statistics import median, quantiles

from benchmarks.datasets.field import bowl_game, field_of_bots
from benchmarks.support.cli import Finding
from games.players.actions import add_player
from games.tables.models import Roll
from physics import STARTING_LINE
from tests.support.remote import RemotePlayer

MAX_MS = 150
PAUSE_S = 0.1


def measure(url: str, bots: int, games: int) -> list[Finding]:
    """The server at `url` must use this process's database."""
    person, entrant = RemotePlayer(url, add_player("timed")[1]), add_player("entrant")[0]
    _time_game(person)
    findings = [_finding("with no bots", person, games)]
    tournament = field_of_bots(entrant, bots)
    findings.append(_finding(f"with {bots} bots, steady", person, games))
    bowl_game(tournament, entrant, is_whole=False)
    return [*findings, _finding(f"with {bots} bots in a hurry", person, games)]


def _finding(subject: str, person: RemotePlayer, games: int) -> Finding:
    by_bots = Roll.objects.filter(table__is_bots_only=True)
    before, began = by_bots.count(), time.perf_counter()
    times_ms = [ms for _ in range(games) for ms in _time_game(person)]
    rate = (by_bots.count() - before) / (time.perf_counter() - began)
    slow_ms = quantiles(times_ms, n=20)[-1]
    measured = (
        f"median {median(times_ms):.0f} ms, 95th {slow_ms:.0f} ms; bots bowled {rate:.0f} balls a second"
    )
    return Finding(f"A person's ball, {subject}", f"95th < {MAX_MS} ms", measured, slow_ms < MAX_MS)


def _time_game(person: RemotePlayer) -> list[float]:
    """Time each POST of a solo game. It is the same game every time, since the classic lane never varies."""
    table, times_ms = person.open(seats=1, lane="classic"), list[float]()
    while person.state(table)["status"] == "playing":
        number = len(times_ms) + 1
        time.sleep(PAUSE_S)
        began = time.perf_counter()
        person.bowl(table, replace(STARTING_LINE, stance=18 + number % 7), number).raise_for_status()
        times_ms.append((time.perf_counter() - began) * 1000)
    return times_ms
