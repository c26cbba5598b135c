"""The twenty cards, and how they are shuffled."""

from collections.abc import Iterable
from hashlib import sha256
from typing import NamedTuple


class PlayingCard(NamedTuple):
    value: int
    suit: str

    def __str__(self) -> str:
        return f"{self.value} of {self.suit}"


DECK = tuple(PlayingCard(value, suit) for suit in ("hearts", "spades") for value in range(1, 11))


def shuffled(cards: Iterable[PlayingCard], key: str) -> tuple[PlayingCard, ...]:
    """Sort the cards by a hash of each, since `random.shuffle` may change between versions of Python."""
    return tuple(sorted(cards, key=lambda card: sha256(f"{key}/{card}".encode()).digest()))
