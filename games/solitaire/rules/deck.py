"""The twenty cards, and how they are shuffled."""

from collections.abc import Iterable
from hashlib import sha256
from typing import Literal, NamedTuple, get_args

Suit = Literal["hearts", "spades"]


class PlayingCard(NamedTuple):
    value: int
    suit: Suit

    def __str__(self) -> str:
        return f"{self.value} of {self.suit}"


DECK = tuple(PlayingCard(value, suit) for suit in get_args(Suit) for value in range(1, 11))


def shuffled(cards: Iterable[PlayingCard], key: str) -> tuple[PlayingCard, ...]:
    """Sort the cards by a hash of each, since `random.shuffle` may change between versions of Python."""
    return tuple(sorted(cards, key=lambda card: sha256(f"{key}/{card}".encode()).digest()))
