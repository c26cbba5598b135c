"""Lists the legal deliveries: all of them, or an even sample."""

from collections.abc import Iterator
from math import prod
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from physics import CONTROLS

Rows: TypeAlias = NDArray[np.float64]

_SETTINGS = [np.array(list(control.settings.values())) for control in CONTROLS]
_SHAPE = [len(settings) for settings in _SETTINGS]
EVERY_DELIVERY = prod(_SHAPE)
_ROWS_AT_ONCE = 500_000


def _rows_numbered(numbers: NDArray[np.int64]) -> Rows:
    places = np.unravel_index(numbers, _SHAPE)
    return np.column_stack([settings[place] for settings, place in zip(_SETTINGS, places, strict=True)])


def scattered(count: int, first: int = 0) -> Rows:
    """Pick different deliveries from all over the controls, the same ones with any version of numpy."""
    # A prime near the golden section of their number visits each once, and keeps its visits apart.
    return _rows_numbered(np.arange(first, first + count, dtype=np.int64) * 8_596_519 % EVERY_DELIVERY)


def sweep(count: int = EVERY_DELIVERY) -> Iterator[Rows]:
    """Yield the first `count` scattered deliveries, a batch at a time."""
    for first in range(0, count, _ROWS_AT_ONCE):
        yield scattered(min(_ROWS_AT_ONCE, count - first), first)
