"""The pins that stand and the wood that lies, and where."""

from dataclasses import dataclass
from functools import lru_cache
from struct import iter_unpack
from typing import NamedTuple, Self

from physics import _core
from physics.lanes import CLASSIC, CLASSIC_CANDLEPIN
from physics.measures import spots


class Pin(NamedTuple):
    number: int
    x_mm: int
    y_mm: int


class Wood(NamedTuple):
    """A fallen pin: where its centre lies, and the direction of its length as a unit vector times 1000."""

    number: int
    x_mm: int
    y_mm: int
    dx: int
    dy: int


_ON_THEIR_SPOTS = {number: Pin(number, x_mm, y_mm) for number, x_mm, y_mm in spots(CLASSIC.build)}


@dataclass(frozen=True, slots=True)
class Rack:
    """The standing pins and the dead wood that a ball faces.

    Raises ValueError for a pin that is unknown, there twice, off the deck or inside another.
    Whether the rack suits a lane's own pins is checked when it is bowled at.
    """

    pins: tuple[Pin, ...]
    wood: tuple[Wood, ...] = ()

    def __post_init__(self) -> None:
        pins, wood = _unpacked(_core.pack_pins(self.rows))
        object.__setattr__(self, "pins", pins)
        object.__setattr__(self, "wood", wood)
        # Candlepins are the slimmest, and the only ones that stay as wood.
        _core.check_rack(CLASSIC_CANDLEPIN, self.rows)

    @classmethod
    def of(cls, *numbers: int) -> Self:
        """Set these pins on their spots."""
        if not all(not isinstance(number, bool) and number in _ON_THEIR_SPOTS for number in numbers):
            raise ValueError("Pins are numbered from 1 to 10.")
        return cls(tuple(_ON_THEIR_SPOTS[number] for number in numbers))

    @staticmethod
    def from_json(rows: object) -> "Rack":
        return _rack_of(_core.pack_pins(rows))

    @property
    def standing(self) -> frozenset[int]:
        return frozenset(pin.number for pin in self.pins)

    @property
    def rows(self) -> tuple[Pin | Wood, ...]:
        return *self.pins, *self.wood

    def swept(self) -> "Rack":
        return Rack(self.pins) if self.wood else self

    def as_json(self) -> list[list[int]]:
        return [list(row) for row in self.rows]


def _unpacked(packed: bytes) -> tuple[tuple[Pin, ...], tuple[Wood, ...]]:
    rows = sorted(fields[:count] for count, *fields in iter_unpack("6i", packed))
    return (
        tuple(Pin(*row) for row in rows if len(row) == len(Pin._fields)),
        tuple(Wood(*row) for row in rows if len(row) == len(Wood._fields)),
    )


# Nearly every rack is one of a few hundred leaves, and a table reads its own again on each request.
@lru_cache(maxsize=2048)
def _rack_of(packed: bytes) -> Rack:
    return Rack(*_unpacked(packed))


FULL_RACK = Rack.of(*_ON_THEIR_SPOTS)
