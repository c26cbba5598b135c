"""One tournament of the soak. Its people bowl through the API, and its bots in the worker."""

import time
from collections import Counter
from dataclasses import dataclass, field
from itertools import combinations
from random import Random
from typing import Any, NamedTuple

import httpx

from benchmarks.soaking.calls import TIMEOUT_S, Caller, Json
from benchmarks.soaking.games import SoakGame
from games.tables.clocks import MIN_CLOCK_S
from tests.support.rig import eventually

# How many people there are, and the terms.
FORMATS: list[tuple[int, Json]] = [
    (2, {"games": 1, "bots": 1, "finals": "stepladder", "finalists": 2}),
    (3, {"games": 2, "bots": 3, "finals": "bracket", "finalists": 6, "handicap_percent": 90}),
]
REASONS_TO_WAIT = {"no_games_left", "no_opponent_yet", "waiting_for_opponent", "game_over"}


class StoredScore(NamedTuple):
    entry: int
    match: int | None
    number: int
    table: str | None
    agrees_with_table: bool | None
    opened_at: Any
    finished_at: Any


@dataclass
class SoakTournament:
    """The first token's player runs it, and bowls in it too."""

    caller: Caller
    tokens: list[str]
    terms: Json
    luck: Random
    id: str = ""
    stage: str = ""
    games: list[SoakGame] = field(default_factory=list)
    token_of: dict[int, str] = field(default_factory=dict)

    @property
    def expected_games(self) -> int:
        """Each person bowls their block, and about one match."""
        return len(self.tokens) * (int(self.terms["games"]) + 1)

    def post(self, token: str, verb: str) -> httpx.Response:
        return self.caller.call(token, f"/tournaments/{self.id}/{verb}", {})

    def play(self) -> None:
        terms = {"name": "Soak", "lane": "house", "clock": MIN_CLOCK_S} | self.terms
        self.id = self.caller.call(self.tokens[0], "/tournaments", terms).raise_for_status().json()["id"]
        for token in self.tokens:
            self.stage = self.post(token, "enter").raise_for_status().json()["stage"]
        for token in self.tokens * self.terms["games"]:
            table = self.post(token, "bowl").raise_for_status().json()
            self.token_of[table["seats"][0]["player"]] = token
            self.bowl_at(table)
        self.close_qualifying()
        while table := eventually(self.next_match, TIMEOUT_S).get("table"):
            self.bowl_at(table)

    def bowl_at(self, table: Json) -> None:
        tokens = [self.token_of.get(seat["player"], self.tokens[0]) for seat in table["seats"]]
        self.games.append(SoakGame(self.caller, tokens, self.luck, table["id"]))
        self.games[-1].bowl_out()

    def close_qualifying(self) -> None:
        """Bring the deadline forward, which spares the wait. The sweep does the closing."""
        query = """UPDATE tournaments_tournament SET opens_at = now(), closes_at = now(), due_at = now()
            WHERE id = %s"""
        self.caller.sql(query, self.id)

    def next_match(self) -> Json | None:
        """Have everybody press Bowl once the finals are on. The answer has no table if they are over."""
        self.stage = self.caller.call(self.tokens[0], f"/tournaments/{self.id}").json()["stage"]
        if self.stage in ("finished", "called_off"):
            return {"table": None}
        for token in self.tokens if self.stage == "finals" else ():
            answer = self.post(token, "bowl")
            if answer.is_success or answer.json()["code"] not in REASONS_TO_WAIT:
                return {"table": answer.raise_for_status().json()}
        # Longer than most waits here, since pressing Bowl advances the tournament, and the sweep should too.
        time.sleep(1)
        return None

    def tables(self) -> set[str]:
        return {
            row[0]
            for row in self.caller.site.sql("SELECT id FROM tables_table WHERE source_key = %s", self.id)
        }

    def every_game(self) -> list[SoakGame]:
        """List the people's games, and then those that only bots bowled."""
        others = sorted(self.tables() - {game.table for game in self.games})
        return [*self.games, *(SoakGame(self.caller, self.tokens, self.luck, table) for table in others)]

    def scores(self) -> list[StoredScore]:
        query = """SELECT entry.id, score.match_id, score.number, score.table_id,
                score.state = 'bowled' AND score.pins = seat.total, game.created_at, game.finished_at
            FROM tournaments_score score JOIN tournaments_entry entry ON entry.id = score.entry_id
            LEFT JOIN tables_table game ON game.id = score.table_id
            LEFT JOIN tables_seat seat ON seat.table_id = game.id
                AND (seat.player_id = entry.player_id OR seat.bot_name = nullif(entry.given_name, ''))
            WHERE entry.tournament_id = %s"""
        return [StoredScore(*row) for row in self.caller.site.sql(query, self.id)]

    def has_one_winner(self) -> bool:
        query = "SELECT 1 FROM tournaments_entry WHERE tournament_id = %s AND place = 1"
        return self.stage == "finished" and len(self.caller.site.sql(query, self.id)) == 1

    def games_astray(self) -> int:
        """Count missing and extra games, scores that differ from their tables, and unscored tables."""
        scores, entries = self.scores(), len(self.tokens) + int(self.terms["bots"])
        qualifying = sum(score.match is None for score in scores)
        matches = len({score.match for score in scores} - {None})
        return (
            abs(qualifying - entries * int(self.terms["games"]))
            + max(0, int(self.terms["finalists"]) - 1 - matches)
            + sum(not score.agrees_with_table for score in scores)
            + len(self.tables() - {score.table for score in scores})
        )

    def paired_twice(self) -> int:
        """Count matches beyond what a knockout needs, games at two tables, and bowlers at two at once."""
        stored = self.caller.site.sql(
            "SELECT 1 FROM tournaments_finalsmatch WHERE tournament_id = %s", self.id
        )
        scores = [score for score in self.scores() if score.table]
        tables = {(score.match, score.number, score.table) for score in scores if score.match}
        overlaps = sum(
            one.entry == other.entry
            and one.opened_at < other.finished_at
            and other.opened_at < one.finished_at
            for one, other in combinations(scores, 2)
        )
        doubled = sum(count - 1 for count in Counter(table[:2] for table in tables).values())
        return max(0, len(stored) - (int(self.terms["finalists"]) - 1)) + doubled + int(overlaps)
