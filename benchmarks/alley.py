"""One seat's game, bowled on the real physics and scored by the real rules."""

from argparse import ArgumentTypeError
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from games.bots import Sighting
from games.rules import Ball, Card, Game, GameInPlay, PinSet, Ruleset, barred, new_game
from physics import FULL_RACK, Delivery, Lane, Pattern, Rack, simulate


@dataclass(frozen=True, slots=True)
class Bowled:
    """A ball as its bowler saw it."""

    rack: Rack
    sighting: Sighting
    cleared: bool


Bowler: TypeAlias = Callable[[Rack, Sequence[Bowled]], Delivery]


def lanes_of(pattern: Pattern, purpose: str, count: int, seat: int = 0) -> list[Lane]:
    """Lanes for one purpose share no key with those for another."""
    return [pattern.lay(f"{purpose} {number}", seat) for number in range(count)]


def play(bowler: Bowler, lane: Lane, ruleset: Ruleset) -> tuple[Card, list[Bowled]]:
    """The bowler is shown the pins and their own balls, and never the lane."""
    game: Game = new_game(ruleset)
    rack = FULL_RACK
    balls: list[Bowled] = []
    while isinstance(game, GameInPlay):
        rack = FULL_RACK if game.turn.fresh_rack else rack
        delivery = bowler(rack, balls)
        if delivery == barred([ball.sighting.delivery for ball in balls[-2:]]):
            raise ValueError("No delivery may be bowled three times running.")
        outcome = simulate(delivery, rack, lane)
        balls.append(Bowled(rack, Sighting(delivery, outcome.arrival), not outcome.standing))
        game = game.roll(Ball.knocking(PinSet.of(*rack.standing - outcome.standing)))
        rack, lane = outcome.rack, outcome.lane
    return game.cards[0], balls


def game_count(text: str) -> int:
    """Reads a benchmark's --games."""
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError("Give a whole number of games, 1 or more.")
    return int(text)
