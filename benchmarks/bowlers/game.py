"""Bowls one simulated player's game on the real physics, and scores it by the real rules."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Self, TypeAlias

from games.bots import Sighting
from games.bots.stakes import Stakes
from games.rules import Ball, Card, Game, GameInPlay, PinSet, Ruleset, barred, new_game
from physics import FULL_RACK, Delivery, Lane, Outcome, Pattern, Rack, simulate


@dataclass(frozen=True, slots=True)
class Bowled:
    """One ball as its bowler saw it. In no-tap, nine pins count as `cleared`."""

    rack: Rack
    sighting: Sighting
    cleared: bool

    @classmethod
    def of(
        cls, ruleset: Ruleset, rack: Rack, ball_at_rack: int, delivery: Delivery, outcome: Outcome
    ) -> Self:
        cleared = len(outcome.standing) <= Stakes.of(ruleset, ball_at_rack).pins_forgiven
        return cls(rack, Sighting(delivery, outcome.arrival), cleared)


# Chooses a delivery, given the rack, which ball at that rack is next, and the balls so far.
Bowler: TypeAlias = Callable[[Rack, int, Sequence[Bowled]], Delivery]


def lanes_of(pattern: Pattern, purpose: str, count: int, seat: int = 0) -> list[Lane]:
    """Lay lanes for one purpose, such as practice. They share no key with the lanes for any other."""
    return [pattern.lay(f"{purpose} {number}", seat) for number in range(count)]


def play(bowler: Bowler, lane: Lane, ruleset: Ruleset) -> tuple[Card, list[Bowled]]:
    """Bowl a whole game. The bowler is shown the pins and their own balls, but never the lane."""
    game: Game = new_game(ruleset)
    rack = FULL_RACK
    balls: list[Bowled] = []
    while isinstance(game, GameInPlay):
        rack = FULL_RACK if game.turn.fresh_rack else rack
        delivery = bowler(rack, game.ball_at_rack, balls)
        if delivery == barred([ball.sighting.delivery for ball in balls[-2:]]):
            raise ValueError("No delivery may be bowled three times running.")
        outcome = simulate(delivery, rack, lane)
        balls.append(Bowled.of(ruleset, rack, game.ball_at_rack, delivery, outcome))
        game = game.roll(Ball.knocking(PinSet.of(*rack.standing - outcome.standing)))
        rack, lane = outcome.rack if ruleset.dead_wood_stays else outcome.rack.swept(), outcome.lane
    return game.cards[0], balls
