"""Times a person's balls on the one-process server, while a tournament's bots bowl and while none do."""

import time
from dataclasses import replace
from statistics import median, quantiles

from httpx import Client

from benchmarks.datasets.field import bowl_game, field_of_bots
from benchmarks.support.cli import Finding
from games.players.actions import add_player
from games.tables.models import Roll
from physics import STARTING_LINE

MAX_MS = 150
PAUSE_S = 0.1


def measure(url: str, bots: int, games: int) -> list[Finding]:
    """The server at `url` must use this process's database."""
    entrant, headers = add_player("entrant")[0], {"Authorization": f"Bearer {add_player('timed')[1]}"}
    with Client(base_url=f"{url}/api/v1", headers=headers, timeout=30, trust_env=False) as person:
        _time_game(person)
        findings = [_finding("with no bots", person, games)]
        tournament = field_of_bots(entrant, bots)
        findings.append(_finding(f"with {bots} bots, steady", person, games))
        bowl_game(tournament, entrant, is_whole=False)
        return [*findings, _finding(f"with {bots} bots in a hurry", person, games)]


def _finding(subject: str, person: Client, games: int) -> Finding:
    by_bots = Roll.objects.filter(table__is_bots_only=True)
    before, began = by_bots.count(), time.perf_counter()
    times_ms = [ms for _ in range(games) for ms in _time_game(person)]
    rate = (by_bots.count() - before) / (time.perf_counter() - began)
    slow_ms = quantiles(times_ms, n=20)[-1]
    measured = (
        f"median {median(times_ms):.0f} ms, 95th {slow_ms:.0f} ms; bots bowled {rate:.0f} balls a second"
    )
    return Finding(f"A person's ball, {subject}", f"95th < {MAX_MS} ms", measured, slow_ms < MAX_MS)


def _time_game(person: Client) -> list[float]:
    """Time each POST of a solo game. It is the same game every time, since the classic lane never varies."""
    table = person.post("/tables", json={"seats": 1, "lane": "classic"}).raise_for_status().json()["id"]
    times_ms: list[float] = []
    while person.get(f"/tables/{table}").json()["status"] == "playing":
        number = len(times_ms) + 1
        line = replace(STARTING_LINE, stance=18 + number % 7)
        ball = {"request_id": str(number), "number": number, "delivery": line.as_json()}
        time.sleep(PAUSE_S)
        began = time.perf_counter()
        person.post(f"/tables/{table}/rolls", json=ball).raise_for_status()
        times_ms.append((time.perf_counter() - began) * 1000)
    return times_ms
