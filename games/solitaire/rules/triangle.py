"""Which pins touch. Sets of pins are `PinSet.bits` here, because a search handles millions."""

from functools import cache

from games.rules import TEN_PIN, PinSet

PIN_ROWS = (7, 8, 9, 10), (4, 5, 6), (2, 3), (1,)
ALL_PINS = PinSet.of(*range(1, 11)).bits
BACK_ROW = PinSet.of(*PIN_ROWS[0]).bits
FIVE_PIN = PinSet.of(5).bits

_SPOTS = TEN_PIN.layout.spots
_NEIGHBOURS = tuple(
    sum(
        1 << index
        for index, other in enumerate(_SPOTS)
        if (abs(spot.row - other.row), abs(spot.column - other.column)) in ((0, 2), (1, 1))
    )
    for spot in _SPOTS
)


@cache
def beside(pins: int) -> int:
    """The spots that touch any of these."""
    spots = 0
    for pin in PinSet(pins):
        spots |= _NEIGHBOURS[pin - 1]
    return spots


def touch(pins: int) -> bool:
    """Whether the pins form one connected group. A chain is enough."""
    group = pins & -pins
    while (grown := group | beside(group) & pins) != group:
        group = grown
    return group == pins
