"""Ranks the entries by their qualifying games."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Block:
    """One entry's qualifying games, in order. A game that has not been bowled is None."""

    entry: int
    games: tuple[int | None, ...]
    handicap: int = 0

    @property
    def has_bowled(self) -> bool:
        return any(pins is not None for pins in self.games)

    @property
    def scratch(self) -> int:
        return sum(pins or 0 for pins in self.games)

    @property
    def games_with_handicap(self) -> list[int]:
        """The pins that each game counts for. A game that was not bowled earns no handicap."""
        return [0 if pins is None else pins + self.handicap for pins in self.games]

    @property
    def total(self) -> int:
        return sum(self.games_with_handicap)


def rank(blocks: Iterable[Block]) -> list[Block]:
    """Put the blocks in order, best first, and leave out those in which nothing was bowled.

    A tie goes to the better last game, then the one before, and at last to the lower entry number.
    """
    bowled = (block for block in blocks if block.has_bowled)
    return sorted(bowled, key=_merit, reverse=True)


def _merit(block: Block) -> tuple[int, ...]:
    return block.total, *reversed(block.games_with_handicap), -block.entry
