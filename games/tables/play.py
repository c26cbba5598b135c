"""Where the rules meet the physics. Pure, so that the site and the log's verifier share it."""

from dataclasses import dataclass
from typing import Self

from games.rules import Ball, Game, GameInPlay, PinSet, Ruleset, barred, new_game
from physics import CLASSIC, FULL_RACK, Delivery, Lane, Outcome, Rack, simulate

MOST_SEATS = 4
LANES = {CLASSIC.name: CLASSIC}


@dataclass(frozen=True, slots=True)
class Play:
    """A game between two balls: its cards, the pins that the next ball faces, and each seat's deliveries."""

    game: Game
    rack: Rack
    lane: Lane
    bowled: tuple[tuple[Delivery, ...], ...]

    @classmethod
    def start(cls, ruleset: Ruleset, lane: Lane, seats: int) -> Self:
        return cls(new_game(ruleset, seats), FULL_RACK, lane, ((),) * seats)

    @property
    def in_play(self) -> GameInPlay:
        if not isinstance(self.game, GameInPlay):
            raise ValueError("The game is over.")
        return self.game

    def barred(self, seat: int) -> Delivery | None:
        return barred(self.bowled[seat])

    def simulate(self, delivery: Delivery) -> Outcome:
        return simulate(delivery, self.rack, self.lane)

    def after(self, delivery: Delivery, left: Rack) -> "Play":
        """The play once the seat that is up has bowled this delivery and left these pins."""
        up = self.in_play.turn.seat
        game = self.in_play.roll(Ball.knocking(PinSet.of(*(self.rack.standing - left.standing))))
        same_rack = isinstance(game, GameInPlay) and not game.turn.fresh_rack
        bowled = (*self.bowled[:up], (*self.bowled[up], delivery), *self.bowled[up + 1 :])
        return Play(game, left if same_rack else FULL_RACK, self.lane, bowled)
