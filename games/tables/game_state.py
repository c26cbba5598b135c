"""A game as the rules and the physics see it. It needs no Django, so the log's verifier uses it too."""

from dataclasses import dataclass
from hashlib import sha256
from typing import Self

from games.bots import Sighting
from games.disciplines import Discipline
from games.rules import Ball, Game, GameInPlay, PinSet, barred, new_game
from physics import FULL_RACK, Delivery, Lane, Outcome, Rack, simulate

MAX_SEATS = 4


def hash_key(key: str) -> str:
    """Hash a table's secret key. The hash is public from the start, so the key cannot be changed later."""
    return sha256(key.encode()).hexdigest()


@dataclass(frozen=True, slots=True)
class GameState:
    """A game between two balls: its cards, the pins that the next ball faces, and each seat's deliveries."""

    game: Game
    rack: Rack
    lanes_as_laid: tuple[Lane, ...]
    deliveries: tuple[tuple[Delivery, ...], ...]

    @classmethod
    def start(cls, discipline: Discipline, lane: str, key: str, seats: int) -> Self:
        lanes = tuple(discipline.kit.patterns[lane].lay(key, seat) for seat in range(seats))
        return cls(new_game(discipline.ruleset, seats), FULL_RACK, lanes, ((),) * seats)

    @property
    def in_play(self) -> GameInPlay:
        if not isinstance(self.game, GameInPlay):
            raise ValueError("The game is over.")
        return self.game

    def barred(self, seat: int) -> Delivery | None:
        """Return the delivery that the repeat rule forbids this seat to bowl next, if any."""
        return barred(self.deliveries[seat])

    @property
    def lane(self) -> Lane:
        """The lane of the seat that is up, as that seat has worn it. It is secret until the game is over."""
        up = self.in_play.turn.seat
        return self.lanes_as_laid[up].after(self.deliveries[up])

    def simulate(self, delivery: Delivery) -> Outcome:
        return simulate(delivery, self.rack, self.lane)

    def observed_balls(self, seat: int) -> list[Sighting]:
        """Find where each of a seat's balls reached the pins. That is all that a bot knows of its lane."""
        lane, seen = self.lanes_as_laid[seat], []
        for delivery in self.deliveries[seat]:
            outcome = simulate(delivery, FULL_RACK, lane)
            seen.append(Sighting(delivery, outcome.arrival))
            lane = outcome.lane
        return seen

    def after(self, delivery: Delivery, left: Rack) -> "GameState":
        """Return the state once the seat that is up has bowled this delivery and left these pins."""
        up = self.in_play.turn.seat
        game = self.in_play.roll(Ball.knocking(PinSet.of(*(self.rack.standing - left.standing))))
        deliveries = (*self.deliveries[:up], (*self.deliveries[up], delivery), *self.deliveries[up + 1 :])
        return GameState(game, next_rack(game, left), self.lanes_as_laid, deliveries)


def next_rack(game: Game, left: Rack) -> Rack:
    """Set the pins for the next ball: a full rack, or what was left, with or without its dead wood."""
    if not isinstance(game, GameInPlay) or game.turn.fresh_rack:
        return FULL_RACK
    return left if game.cards[game.turn.seat].ruleset.dead_wood_stays else left.swept()
