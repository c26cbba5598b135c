"""The pins that stand, and where."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from physics import _core
from physics.lanes import CLASSIC
from physics.measures import spots

# The core holds each number in a C int.
_LARGEST = 2**31 - 1


class Pin(NamedTuple):
    number: int
    x_mm: int
    y_mm: int


_ON_THEIR_SPOTS = {number: Pin(number, x_mm, y_mm) for number, x_mm, y_mm in spots(CLASSIC.build)}


@dataclass(frozen=True, slots=True)
class Rack:
    """Raises ValueError for a pin that is unknown, there twice, off the deck or inside another."""

    pins: tuple[Pin, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "pins", tuple(sorted(map(_read_pin, self.pins))))
        _core.check_rack(CLASSIC, self.pins)

    @classmethod
    def of(cls, *numbers: int) -> Self:
        """Those pins, on their spots."""
        if not all(not isinstance(number, bool) and number in _ON_THEIR_SPOTS for number in numbers):
            raise ValueError("Pins are numbered from 1 to 10.")
        return cls(tuple(_ON_THEIR_SPOTS[number] for number in numbers))

    @classmethod
    def from_json(cls, rows: object) -> Self:
        if not isinstance(rows, list | tuple) or len(rows) > len(_ON_THEIR_SPOTS):
            raise ValueError("A rack is a list of at most ten pins.")
        return cls(tuple(rows))

    @property
    def standing(self) -> frozenset[int]:
        return frozenset(pin.number for pin in self.pins)

    def as_json(self) -> list[list[int]]:
        return [list(pin) for pin in self.pins]


def _is_plain(value: int) -> bool:
    return not isinstance(value, bool) and abs(value) <= _LARGEST


def _read_pin(row: object) -> Pin:
    match row:
        case [int(number), int(x_mm), int(y_mm)] if all(map(_is_plain, (number, x_mm, y_mm))):
            return Pin(number, x_mm, y_mm)
    raise ValueError("A pin is its number and its place on the deck, x and y, in whole millimetres.")


FULL_RACK = Rack.of(*_ON_THEIR_SPOTS)
