"""One game of the soak, played through the API."""

import time
from dataclasses import dataclass, field
from random import Random

import httpx

from benchmarks.soaking.calls import TIMEOUT_S, Caller, Json
from games.core.logs import Mismatch, Unreadable
from games.tables.clocks import MIN_CLOCK_S
from games.tables.log.verify import verify
from physics import Delivery
from tests.support.rig import eventually


@dataclass
class SoakGame:
    """A table, with a token for each seat, and the balls that the site has acknowledged."""

    caller: Caller
    tokens: list[str]
    luck: Random
    table: str = ""
    acknowledged: dict[str, Json] = field(default_factory=dict)

    def call(self, seat: int, path: str, body: Json | None = None) -> httpx.Response:
        return self.caller.call(self.tokens[seat], f"/tables{path}", body)

    def state(self) -> Json:
        return dict(self.call(0, f"/{self.table}").raise_for_status().json())

    def play(self, line_up: Json) -> None:
        self.table = self.call(0, "", line_up | {"clock": MIN_CLOCK_S}).raise_for_status().json()["id"]
        if line_up.get("seats") == 2:
            self.call(1, f"/{self.table}/join", {}).raise_for_status()
        self.bowl_out()

    def bowl_out(self) -> None:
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
        stored = self.caller.site.sql(query, self.table, "^soak")
        told = [(key, roll["number"], roll["rack_after"]) for key, roll in self.acknowledged.items()]
        return sum(stored.count(ball) != 1 for ball in told) + sum(ball not in told for ball in stored)

    def is_counted_once(self) -> bool:
        """Whether each record holds just this game. The players are newcomers, so a win is worth 105."""
        eventually(
            lambda: (
                not self.caller.site.sql("SELECT 1 FROM ratings_pendinggame WHERE table_id = %s", self.table)
            ),
            TIMEOUT_S,
        )
        people = [seat for seat in self.state()["seats"] if seat["player"]]
        first, last = people[0]["total"], people[-1]["total"]
        change = 105 * ((first > last) - (first < last))
        ratings = [1500 + change, 1500 - change] if len(people) == 2 else [None]
        query = "SELECT games, pinfall, rating FROM ratings_record WHERE player_id = %s"
        return all(
            self.caller.site.sql(query, seat["player"]) == [(1, seat["total"], rating)]
            for seat, rating in zip(people, ratings, strict=True)
        )

    def is_verified(self) -> bool:
        try:
            verify(self.call(0, f"/{self.table}/log").json())
        except (Mismatch, Unreadable):
            return False
        return True
