"""A game: whose turn it is while in play, and the places once it is finished."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias, TypeVar

from games.rules.balls import Ball
from games.rules.cards import Card
from games.rules.frames import ClosedFrame, FirstBall, FrameInPlay
from games.rules.pins import PinSet
from games.rules.rulesets import Ruleset

_Delivery = TypeVar("_Delivery")


class Turn(NamedTuple):
    """Who bowls next, and at what. Seats count from 0, and frames and balls from 1.

    `standing` is None after a ball that was reported only as a count.
    """

    seat: int
    frame: int
    ball: int
    standing: PinSet | None
    fresh_rack: bool


@dataclass(frozen=True, slots=True)
class FinishedGame:
    """A game that is over. It has places, and neither a turn nor a roll()."""

    ruleset: Ruleset
    cards: tuple[Card, ...]
    forfeited_by: int | None = None

    @property
    def places(self) -> tuple[int, ...]:
        """Each seat's place. Tied seats share one, and a seat that forfeited is last even if it led."""
        standings = [(seat != self.forfeited_by, card.total) for seat, card in enumerate(self.cards)]
        return tuple(1 + sum(other > standing for other in standings) for standing in standings)


@dataclass(frozen=True, slots=True)
class GameInPlay:
    """A game in which somebody is up."""

    ruleset: Ruleset
    cards: tuple[Card, ...]
    seat: int
    frame: FrameInPlay

    @property
    def turn(self) -> Turn:
        frame = self.frame
        return Turn(self.seat, frame.number, len(frame.boxes) + 1, frame.deck.standing, frame.deck.is_fresh)

    @property
    def ball_at_rack(self) -> int:
        """Which ball at these pins is next: 1 at a fresh rack, even late in the last frame."""
        return self.frame.deck.next_ball

    def roll(self, ball: Ball) -> "GameInPlay | FinishedGame":
        """The game after this ball. Raises IllegalBall if the pins do not allow it."""
        ruleset, seat, number = self.ruleset, self.seat, self.frame.number
        frame = self.frame.roll(ruleset, ball)
        card = Card(ruleset, (*self.cards[seat].frames[: number - 1], frame))
        cards = (*self.cards[:seat], card, *self.cards[seat + 1 :])
        if not isinstance(frame, ClosedFrame):
            return GameInPlay(ruleset, cards, seat, frame)
        if seat + 1 < len(cards):
            return GameInPlay(ruleset, cards, seat + 1, FirstBall.of_frame(ruleset, number))
        if number < ruleset.frames:
            return GameInPlay(ruleset, cards, 0, FirstBall.of_frame(ruleset, number + 1))
        return FinishedGame(ruleset, cards)

    def forfeit(self, seat: int) -> FinishedGame:
        """End the game for everyone, whether or not this seat is up."""
        if seat not in range(len(self.cards)):
            raise ValueError(f"This game has no seat {seat!r}.")
        return FinishedGame(self.ruleset, self.cards, forfeited_by=seat)


Game: TypeAlias = GameInPlay | FinishedGame


def game_between(ruleset: Ruleset, first: object, /, *others: object) -> GameInPlay:
    """Start a game with a seat for each player, in this order. To name no player is a type error."""
    return new_game(ruleset, seats=len((first, *others)))


def new_game(ruleset: Ruleset, seats: int = 1) -> GameInPlay:
    """Start a game with this many seats. Raises ValueError for none."""
    if seats < 1:
        raise ValueError("A game needs at least one player.")
    return GameInPlay(ruleset, (Card(ruleset),) * seats, 0, FirstBall.of_frame(ruleset, 1))


def barred(bowled: Sequence[_Delivery]) -> _Delivery | None:
    """Return the delivery that a seat has just bowled twice running, and so may not bowl next."""
    if len(bowled) >= 2 and bowled[-1] == bowled[-2]:
        return bowled[-1]
    return None
