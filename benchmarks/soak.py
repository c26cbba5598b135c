"""Plays games on a production site while its parts are killed at random, then checks every ball and rating.

Usage: bin/bench soak [GAMES [SEED]]
"""

import sys
import time
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import cycle
from random import Random
from typing import Any

import httpx

from benchmarks.support.cli import Finding, report
from games.core.logs import Mismatch, Unreadable
from games.tables.clocks import MIN_CLOCK_S
from games.tables.log.verify import verify
from physics import Delivery
from tests.support.rig import Process, ProductionSite, Services, eventually

GAMES_AT_ONCE = 10
TIMEOUT_S = 300
# Longer than the clock, with the playback that goes before it.
LONG_OUTAGE_S = 30
LINE_UPS: list[dict[str, Any]] = [{"seats": 1}, {"seats": 2, "lane": "house"}, {"bots": [1]}]

Json = dict[str, Any]


@dataclass
class SoakGame:
    """One game's players. Like the page, they send a request again and again until it is answered."""

    site: ProductionSite
    http: httpx.Client
    tokens: list[str]
    luck: Random
    table: str = ""
    acknowledged: dict[str, Json] = field(default_factory=dict)
    resent: int = 0

    def call(self, seat: int, path: str, body: Json | None = None) -> httpx.Response:
        def answered() -> httpx.Response | None:
            # Not `luck`, which would let a resend change the game's later deliveries.
            url = f"{Random().choice(self.site.urls)}/api/v1/tables{path}"
            headers = {"Authorization": f"Bearer {self.tokens[seat]}"}
            try:
                answer = self.http.request("GET" if body is None else "POST", url, json=body, headers=headers)
                if not answer.is_server_error and answer.status_code != httpx.codes.TOO_MANY_REQUESTS:
                    return answer
            except httpx.TransportError:
                pass
            self.resent += 1
            time.sleep(0.5)
            return None

        return eventually(answered, TIMEOUT_S)

    def state(self) -> Json:
        return dict(self.call(0, f"/{self.table}").raise_for_status().json())

    def play(self, line_up: Json) -> None:
        self.table = self.call(0, "", line_up | {"clock": MIN_CLOCK_S}).raise_for_status().json()["id"]
        if line_up.get("seats") == 2:
            self.call(1, f"/{self.table}/join", {}).raise_for_status()
        while (state := eventually(self.state_unless_a_bot_is_up, TIMEOUT_S))["status"] == "playing":
            self.bowl(state["turn"], state["next_roll"])

    def state_unless_a_bot_is_up(self) -> Json | None:
        state = self.state()
        if state["turn"] is not None and state["seats"][state["turn"]]["bot"]:
            time.sleep(0.25)
            return None
        return state

    def bowl(self, seat: int, number: int) -> None:
        # The speed follows the roll's number, so no seat bowls one delivery three times running.
        delivery = Delivery(self.luck.randint(19, 23), 10, 6.5 + number % 7 / 2, 72)
        request_id = f"soak-{number}"
        ball = {"request_id": request_id, "number": number, "delivery": delivery.as_json()}
        answer = self.call(seat, f"/{self.table}/rolls", ball)
        # A forfeit is counted afterwards. Any other refusal stops the soak.
        if answer.is_success or answer.json()["code"] not in ("too_late", "not_playing"):
            self.acknowledged[request_id] = answer.raise_for_status().json()

    def balls_astray(self) -> int:
        """Count acknowledged balls that are not stored as acknowledged, and stored balls that never were."""
        query = (
            "SELECT request_id, number, rack_after FROM tables_roll WHERE table_id = %s AND request_id ~ %s"
        )
        stored = self.site.sql(query, self.table, "^soak")
        told = [(key, roll["number"], roll["rack_after"]) for key, roll in self.acknowledged.items()]
        return sum(stored.count(ball) != 1 for ball in told) + sum(ball not in told for ball in stored)

    def is_counted_once(self) -> bool:
        """Whether each record holds just this game. The players are newcomers, so a win is worth 105."""
        eventually(
            lambda: not self.site.sql("SELECT 1 FROM ratings_pendinggame WHERE table_id = %s", self.table),
            TIMEOUT_S,
        )
        people = [seat for seat in self.state()["seats"] if seat["player"]]
        first, last = people[0]["total"], people[-1]["total"]
        change = 105 * ((first > last) - (first < last))
        ratings = [1500 + change, 1500 - change] if len(people) == 2 else [None]
        query = "SELECT games, pinfall, rating FROM ratings_record WHERE player_id = %s"
        return all(
            self.site.sql(query, seat["player"]) == [(1, seat["total"], rating)]
            for seat, rating in zip(people, ratings, strict=True)
        )

    def is_verified(self) -> bool:
        try:
            verify(self.call(0, f"/{self.table}/log").json())
        except (Mismatch, Unreadable):
            return False
        return True


def victims(site: ProductionSite) -> list[list[Process]]:
    postgres, redis = site.services.postgres, site.services.redis
    everything = [*site.processes, redis, postgres]
    return [site.webs[:1], site.webs, site.workers, [site.beat], [redis], [postgres], everything]


def kill_as_they_play(
    site: ProductionSite, games: list[SoakGame], playing: list[Future[None]], kills: int, luck: Random
) -> int:
    """Spread the kills over the balls, and return how many came while a game was in play."""

    def is_over() -> bool:
        return all(game.done() for game in playing)

    def wait_for(balls: float) -> None:
        eventually(lambda: is_over() or sum(len(game.acknowledged) for game in games) >= balls, TIMEOUT_S)

    # Without replacement, so that every part has its turn.
    order = [victim for _ in range(kills) for victim in luck.sample(victims(site), len(victims(site)))]
    for kill in range(kills):
        wait_for((kill + luck.random()) / kills * 15 * len(games))
        if is_over():
            return kill
        is_long = kill % 10 == 9
        for process in victims(site)[-1] if is_long else order[kill]:
            process.stop()
        time.sleep(LONG_OUTAGE_S if is_long else luck.uniform(0, 2))
        site.mend()
    return kills


def soak(site: ProductionSite, tokens: list[str], *, kills: int, seed: int) -> list[Finding]:
    """Play one game for every two tokens while killing processes. The site must be counting its finishes."""
    with httpx.Client(timeout=8, trust_env=False) as http, ThreadPoolExecutor(GAMES_AT_ONCE) as bowlers:
        games = [
            SoakGame(site, http, tokens[n : n + 2], Random(f"{seed}/{n}")) for n in range(0, len(tokens), 2)
        ]
        playing = [bowlers.submit(game.play, line_up) for game, line_up in zip(games, cycle(LINE_UPS))]
        killed = kill_as_they_play(site, games, playing, kills, Random(seed))
        for game in playing:
            game.result()
        return findings(games, killed)


def findings(games: list[SoakGame], killed: int) -> list[Finding]:
    def none(subject: str, count: int) -> Finding:
        return Finding(subject, "0", str(count), count == 0)

    def every(subject: str, count: int) -> Finding:
        return Finding(subject, str(len(games)), str(count), count == len(games))

    endings = [game.state()["ending"] for game in games]
    return [
        Finding("Kills during play", "some", str(killed), killed > 0),
        Finding("Requests sent again", "", f"{sum(game.resent for game in games):,}", None),
        Finding("Acknowledged rolls", "", f"{sum(len(game.acknowledged) for game in games):,}", None),
        none("Rolls lost, changed or doubled", sum(game.balls_astray() for game in games)),
        every("Games finished exactly once", sum(game.site.finishes(game.table) == 1 for game in games)),
        every("Games counted once in records", sum(game.is_counted_once() for game in games)),
        none("Forfeits", sum(ending != {"cause": "bowled", "seat": None} for ending in endings)),
        every("Logs verified", sum(game.is_verified() for game in games)),
    ]


def main(games: int = 200, seed: int = 1) -> int:
    with Services() as services, ProductionSite(services) as site:
        site.count_finishes()
        found = soak(site, site.add_players(2 * games), kills=max(games // 10, 1), seed=seed)
    return report(f"A soak of {games} games, seed {seed}", found)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
