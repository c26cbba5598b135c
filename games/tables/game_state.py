"""A game as the rules and the physics see it. It needs no Django, so the log's verifier uses it too."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Self, TypeVar

from games.bots import RecalledBall
from games.disciplines import Discipline
from games.releases import Throw
from games.rules import Ball, Game, GameInPlay, PinSet, barred, new_game
from physics import FULL_RACK, Delivery, Hand, Lane, Outcome, Rack, simulate

MAX_SEATS = 4
MIN_SEATS_TO_PLAY_ON = 3

_Ball = TypeVar("_Ball")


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
    # What each delivery came from, for a seat that bowls by hand. Empty for any other seat.
    throws: tuple[tuple[Throw, ...], ...]

    @classmethod
    def start(cls, discipline: Discipline, lane: str, key: str, hands: Sequence[Hand]) -> Self:
        """Start a game that has a seat for each of these hands."""
        pattern = discipline.kit.patterns[lane]
        lanes = tuple(pattern.lay(key, seat).for_hand(hand) for seat, hand in enumerate(hands))
        return cls.on_lanes(new_game(discipline.ruleset, len(hands)), FULL_RACK, *lanes)

    @classmethod
    def on_lanes(cls, game: Game, rack: Rack, *lanes: Lane) -> Self:
        """Take a game up at this rack, on lanes that no ball has worn yet."""
        return cls(game, rack, lanes, ((),) * len(lanes), ((),) * len(lanes))

    @property
    def in_play(self) -> GameInPlay:
        if not isinstance(self.game, GameInPlay):
            raise ValueError("The game is over.")
        return self.game

    def barred(self, seat: int) -> Delivery | None:
        """Return the delivery that the repeat rule forbids this seat to bowl next, if any.

        By hand it forbids no line, but only the same line with the very same release.
        """
        return None if self.throws[seat] else barred(self.deliveries[seat])

    def is_repeat(self, delivery: Delivery, throw: Throw | None = None) -> bool:
        """Whether the repeat rule forbids this ball to the seat that is up."""
        up = self.in_play.seat
        return throw == barred(self.throws[up]) if throw else delivery == self.barred(up)

    @property
    def hand(self) -> Hand:
        """The hand of the seat that is up."""
        return self.lanes_as_laid[self.in_play.seat].hand

    @property
    def lane(self) -> Lane:
        """The lane of the seat that is up, as that seat has worn it. It is secret until the game is over."""
        up = self.in_play.seat
        return self.lanes_as_laid[up].after(self.deliveries[up])

    def simulate(self, delivery: Delivery) -> Outcome:
        return simulate(delivery, self.rack, self.lane)

    def observed_balls(self, seat: int) -> list[RecalledBall]:
        """List a seat's balls, with where each reached the pins. A bot knows no more of its lane."""
        lane, bowled = self.lanes_as_laid[seat], self.deliveries[seat]
        return [RecalledBall(delivery, lane, bowled[:number]) for number, delivery in enumerate(bowled)]

    def after(self, delivery: Delivery, left: Rack, throw: Throw | None = None) -> "GameState":
        """Return the state once the seat that is up has bowled this delivery and left these pins."""
        up = self.in_play.seat
        game = self.in_play.roll(Ball.knocking(PinSet.of(*(self.rack.standing - left.standing))))
        deliveries = _with_ball(self.deliveries, up, delivery)
        throws = _with_ball(self.throws, up, throw) if throw else self.throws
        return GameState(game, next_rack(game, left), self.lanes_as_laid, deliveries, throws)

    def without(self, seat: int) -> "GameState":
        """Return the state once this seat has left a game that the others play on."""
        rack = FULL_RACK if seat == self.in_play.seat else self.rack
        return replace(self, game=self.in_play.leave(seat), rack=rack)

    def has_people_to_play_on(self, bots: Sequence[int | None]) -> bool:
        """Whether a person would remain if one left. `bots` has each seat's level, or None for a person."""
        return sum(bot is None and seat not in self.game.departed for seat, bot in enumerate(bots)) > 1


def _with_ball(
    by_seat: tuple[tuple[_Ball, ...], ...], seat: int, ball: _Ball
) -> tuple[tuple[_Ball, ...], ...]:
    return (*by_seat[:seat], (*by_seat[seat], ball), *by_seat[seat + 1 :])


def next_rack(game: Game, left: Rack) -> Rack:
    """Set the pins for the next ball: a full rack, or what was left, with or without its dead wood."""
    if not isinstance(game, GameInPlay) or game.ball_at_rack == 1:
        return FULL_RACK
    return left if game.ruleset.dead_wood_stays else left.swept()
