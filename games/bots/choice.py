"""Chooses the ball that a bot bowls: the line that it meant, plus its error."""

from bisect import bisect_right
from hashlib import sha256
from itertools import accumulate, product

from games.bots.levels import Level
from games.bots.lines import TARGETS, best_line
from games.bots.reading import OwnBalls, moved_with_the_oil
from games.bots.wobble import Wobble
from games.rules import TEN_PIN, Ruleset, barred
from physics import Delivery, Pattern, Rack

Notches = tuple[int, int, int, int]


def choose(
    level: Level,
    rack: Rack,
    pattern: Pattern,
    seen: OwnBalls,
    luck: str,
    ruleset: Ruleset = TEN_PIN,
    *,
    ball_at_rack: int = 1,
) -> Delivery:
    """Choose a bot's next delivery, given what it saw of its own. The same arguments give the same ball.

    `pattern` is one of the ruleset's kit, and `ball_at_rack` is the game's: a third ball earns no mark.
    """
    wobble = level.wobble_on(pattern, ruleset)
    meant = moved_with_the_oil(best_line(wobble, rack, pattern, ruleset, ball_at_rack), pattern, seen)
    odds = _odds_around(meant, wobble)
    if repeat := barred([ball.delivery for ball in seen]):
        odds = [(notches, weight) for notches, weight in odds if notches != repeat.notches]
    return Delivery.from_notches(*_draw(odds, luck))


def _odds_around(line: Delivery, wobble: Wobble) -> list[tuple[Notches, int]]:
    stance, target, speed, hook = line.notches
    body = wobble.body_odds.items()
    return [
        (
            (_on_the_lane(stance + feet), _on_the_lane(target + eye), speed + arm, hook),
            feet_odds * eye_odds * arm_odds,
        )
        for (feet, feet_odds), (eye, eye_odds), (arm, arm_odds) in product(
            body, wobble.target_odds.items(), body
        )
    ]


def _on_the_lane(half_boards: int) -> int:
    return min(max(half_boards, TARGETS[0]), TARGETS[-1])


def _draw(odds: list[tuple[Notches, int]], luck: str) -> Notches:
    # A hash, because `random` promises the same draws on later Pythons only for `random()` itself.
    bounds = list(accumulate(weight for _, weight in odds))
    ticket = int.from_bytes(sha256(luck.encode()).digest()) % bounds[-1]
    return odds[bisect_right(bounds, ticket)][0]
