"""The ball that a bot bowls: the line it meant, plus its error."""

from bisect import bisect_right
from collections.abc import Sequence
from hashlib import sha256
from itertools import accumulate, product

from games.bots.levels import Level
from games.bots.lines import TARGETS, best_line
from games.bots.wobble import Wobble
from games.rules import barred
from physics import Delivery, Rack

Notches = tuple[int, int, int, int]


def choose(level: Level, rack: Rack, bowled: Sequence[Delivery], luck: str) -> Delivery:
    """The bot's next delivery, given its own earlier ones. The same arguments give the same ball."""
    odds = _odds_around(best_line(level.wobble, rack), level.wobble)
    if repeat := barred(bowled):
        odds = [(notches, weight) for notches, weight in odds if notches != repeat.notches]
    return Delivery.from_notches(*_draw(odds, luck))


def _odds_around(line: Delivery, wobble: Wobble) -> list[tuple[Notches, int]]:
    stance, target, speed, hook = line.notches
    body = wobble.body_odds.items()
    return [
        ((stance + feet, _on_the_lane(target + eye), speed + arm, hook), feet_odds * eye_odds * arm_odds)
        for (feet, feet_odds), (eye, eye_odds), (arm, arm_odds) in product(
            body, wobble.target_odds.items(), body
        )
    ]


def _on_the_lane(target: int) -> int:
    return min(max(target, TARGETS[0]), TARGETS[-1])


def _draw(odds: list[tuple[Notches, int]], luck: str) -> Notches:
    # A hash, because `random` promises the same draws on later Pythons only for `random()` itself.
    bounds = list(accumulate(weight for _, weight in odds))
    ticket = int.from_bytes(sha256(luck.encode()).digest()) % bounds[-1]
    return odds[bisect_right(bounds, ticket)][0]
