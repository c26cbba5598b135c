"""The shape of what `state.py` says of a game, for the API's description."""

from typing import Literal

from games.answers import Answer, Card

Suit = Literal["hearts", "spades"]


class Pile(Answer):
    top: int | None
    count: int


class Suits(Answer):
    pins: list[Suit | None]
    piles: list[Suit | None]


class SolitaireGame(Answer):
    id: str
    status: Literal["playing", "finished"]
    version: int
    """Goes up by one with each move or undo."""
    rules: str
    daily: str | None
    """Its date, if it is a deal of the day."""
    hinted: bool
    frame: int
    ball: int
    can_undo: bool
    pins: list[int | None]
    """Ten values in pin order, null where down."""
    piles: list[Pile]
    suits: Suits
    usable_piles: list[int]
    card: Card
