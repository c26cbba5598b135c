"""Where the pins stand, what they are worth, and which leaves are splits."""

from dataclasses import dataclass
from functools import cache, cached_property
from itertools import combinations
from typing import NamedTuple

from games.rules.pins import PinSet


class Spot(NamedTuple):
    """Where a pin stands. Rows count back from the head pin, and columns right from it, two to a pin."""

    row: int
    column: int
    worth: int = 1


@dataclass(frozen=True)
class Layout:
    """A full rack: the spot of pin 1, of pin 2, and so on."""

    spots: tuple[Spot, ...]

    @cached_property
    def pins(self) -> PinSet:
        return PinSet.of(*range(1, len(self.spots) + 1))

    @cached_property
    def full_worth(self) -> int:
        return self.worth(self.pins)

    def worth(self, pins: PinSet) -> int:
        return self._worths[pins.bits]

    def is_split(self, leave: PinSet) -> bool:
        return leave.bits in self._splits

    def can_split(self, count: int) -> bool:
        """Whether a first ball that counts so much can leave a split."""
        return any(self._worths[leave] == self.full_worth - count for leave in self._splits)

    def can_count(self, pins: PinSet, counts: tuple[int, ...]) -> bool:
        """Whether balls at these pins can count so much, one after another."""
        return _can_share(tuple(sorted(self.spots[pin - 1].worth for pin in pins)), counts)

    @cached_property
    def _leaves(self) -> list[tuple[Spot, ...]]:
        """The spots of every set of pins, indexed by its bits."""
        leaves: list[tuple[Spot, ...]] = [()]
        for spot in self.spots:
            leaves += [(*leave, spot) for leave in leaves]
        return leaves

    @cached_property
    def _worths(self) -> list[int]:
        return [sum(spot.worth for spot in leave) for leave in self._leaves]

    @cached_property
    def _splits(self) -> frozenset[int]:
        head_pin = self.spots[0]
        return frozenset(
            bits
            for bits, leave in enumerate(self._leaves)
            if head_pin not in leave and (_skips_a_column(leave) or _has_an_uncovered_pair(leave))
        )


def _skips_a_column(leave: tuple[Spot, ...]) -> bool:
    columns = {spot.column for spot in leave}
    return bool(columns) and len(columns) <= max(columns) - min(columns)


def _has_an_uncovered_pair(leave: tuple[Spot, ...]) -> bool:
    """Whether two pins stand side by side with the pin just in front of them down."""
    places = {(spot.row, spot.column) for spot in leave}
    return any((row, column + 2) in places and (row - 1, column + 1) not in places for row, column in places)


@cache
def _can_share(worths: tuple[int, ...], counts: tuple[int, ...]) -> bool:
    if not counts:
        return True
    leaves = {leave for size in range(len(worths) + 1) for leave in combinations(worths, size)}
    return any(_can_share(leave, counts[1:]) for leave in leaves if sum(leave) == sum(worths) - counts[0])


TRIANGLE = Layout(tuple(Spot(row, column) for row in range(4) for column in range(-row, row + 1, 2)))
# Five-pin's head pin, then its three-pins and its two-pins, each pair from the left.
VEE = Layout((Spot(0, 0, 5), Spot(1, -1, 3), Spot(1, 1, 3), Spot(2, -2, 2), Spot(2, 2, 2)))
