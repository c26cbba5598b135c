"""The shape of what `state.py` says of a game, for the API's description."""

from typing import Literal

from games.core.answers import Answer, Card

Suit = Literal["hearts", "spades"]


class Pile(Answer):
    top: int | None
    count: int


class Suits(Answer):
    pins: list[Suit | None]
    piles: list[Suit | None]


class SolitaireBall(Answer):
    frame: int
    ball: int
    pins: list[int | None]
    """Ten values in pin order, null where down."""
    piles: list[Pile]
    suits: Suits
    usable_piles: list[int]
    card: Card


class SolitaireGame(SolitaireBall):
    id: str
    status: Literal["playing", "finished"]
    version: int
    """Goes up by one with each move or undo."""
    rules: str
    daily: str | None
    """Its date, if it is a deal of the day."""
    late: bool
    """Whether it is a deal of the day that was not finished in its day."""
    published: bool
    hinted: bool
    can_undo: bool
    skipped_balls: list[SolitaireBall]
    """The balls since the last move that had no play at all, each as it stood."""
