"""The leagues of the soak: a week bowled online, and a season that a secretary types in."""

import json
import time
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random

from benchmarks.soaking.calls import TIMEOUT_S, Caller
from benchmarks.soaking.games import SoakGame
from tests.support.rig import eventually

GAMES_A_SERIES = 2
SET_UP = "from benchmarks.soaking.league_setup import print_leagues; print_leagues(%d, %d)"


@dataclass
class OnlineLeague:
    """Two bowlers bowl their first week, and the worker closes it."""

    caller: Caller
    luck: Random
    id: str
    tokens: list[str]
    sessions: list[str]
    games: list[SoakGame] = field(default_factory=list)

    def play(self) -> None:
        for token, session in [*zip(self.tokens, self.sessions, strict=True)] * GAMES_A_SERIES:
            table_page = self.caller.submit(session, f"/leagues/{self.id}/weeks/1/bowl").headers["Location"]
            self.games.append(SoakGame(self.caller, [token], self.luck, table_page.rpartition("/")[2]))
            self.games[-1].bowl_out()
        # Bringing the week's end forward spares the wait.
        self.caller.sql(
            "UPDATE leagues_week SET closes_at = now() WHERE league_id = %s AND number = 1", self.id
        )

    def games_astray(self) -> int:
        """Count games that are missing from the league, extra, or not as their tables have them."""
        query = """SELECT game.table_id, game.kind, game.score FROM leagues_game game
            JOIN leagues_series series ON series.id = game.series_id
            JOIN leagues_week week ON week.id = series.week_id WHERE week.league_id = %s"""
        bowled = [(game.table, "bowled", game.state()["seats"][0]["total"]) for game in self.games]
        return differences(self.caller.sql(query, self.id), bowled)

    def has_closed_its_week(self) -> bool:
        query = "SELECT number FROM leagues_week WHERE league_id = %s AND status = 'closed'"
        return eventually(lambda: self.caller.sql(query, self.id), TIMEOUT_S) == [(1,)]


@dataclass
class AlleyLeague:
    """A secretary enters each week's scores and payments. `places` has each bowler's team, id and account."""

    caller: Caller
    luck: Random
    id: str
    token: str
    weeks: int
    places: list[list[int]]
    scores: list[tuple[int, ...]] = field(default_factory=list)
    payments: list[tuple[int, ...]] = field(default_factory=list)

    def play(self) -> None:
        for week in range(1, self.weeks + 1):
            for team, bowler, account in self.places:
                self.enter_series(week, team, bowler)
                self.take_payment(week, account)
                # Or else the season would be over between two kills.
                time.sleep(0.25)

    def enter_series(self, week: int, team: int, bowler: int) -> None:
        games = [self.luck.randint(90, 250) for _game in range(GAMES_A_SERIES)]
        body = {"lines": [{"team": team, "bowler": bowler, "games": games}]}
        self.caller.call(self.token, f"/leagues/{self.id}/weeks/{week}/scores", body).raise_for_status()
        self.scores += [(week, bowler, number, score) for number, score in enumerate(games, 1)]

    def take_payment(self, week: int, account: int) -> None:
        cents = self.luck.randint(1000, 3000)
        body = {"request_id": f"{week}-{account}", "entries": [{"account": account, "cents": cents}]}
        self.caller.call(self.token, f"/leagues/{self.id}/ledger", body).raise_for_status()
        self.payments.append((account, cents))

    def scores_astray(self) -> int:
        query = """SELECT week.number, series.bowler_id, game.number, game.score FROM leagues_game game
            JOIN leagues_series series ON series.id = game.series_id
            JOIN leagues_week week ON week.id = series.week_id WHERE week.league_id = %s"""
        return differences(self.caller.sql(query, self.id), self.scores)

    def payments_astray(self) -> int:
        query = "SELECT account_id, cash FROM leagues_ledgerentry WHERE league_id = %s AND kind = 'payment'"
        return differences(self.caller.sql(query, self.id), self.payments)


def create_leagues(caller: Caller, count: int, seed: int) -> list[tuple[OnlineLeague, AlleyLeague]]:
    made = json.loads(
        caller.site.manage("shell", "--no-imports", "--command", SET_UP % (count, GAMES_A_SERIES))
    )
    return [
        (
            OnlineLeague(caller, Random(f"{seed}/online/{number}"), **online),
            AlleyLeague(caller, Random(f"{seed}/alley/{number}"), **alley),
        )
        for number, (online, alley) in enumerate(made)
    ]


def differences(stored: Iterable[object], acknowledged: Iterable[object]) -> int:
    """Count the rows that one has more often than the other."""
    surplus = Counter(stored)
    surplus.subtract(acknowledged)
    return sum(map(abs, surplus.values()))
