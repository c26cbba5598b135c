from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from physics.lanes import Lane
from physics.recording import Recording

_Pins: TypeAlias = tuple[tuple[int, ...], ...]
_Row: TypeAlias = tuple[float, float, float, float]

def simulate(
    lane: Lane, pins: _Pins, delivery: _Row, /
) -> tuple[list[list[int]], bytes, Recording, tuple[float, float, float] | None]: ...
def watch(
    lane: Lane, pins: _Pins, delivery: _Row, /
) -> list[tuple[str, float, list[tuple[float, ...]]]]: ...
def pack_pins(rows: object, /) -> bytes: ...
def wear(lane: Lane, deliveries: tuple[_Row, ...], /) -> bytes: ...
def fill_leaves(
    lane: Lane, pins: _Pins, deliveries: NDArray[np.float64], leaves: NDArray[np.uint16], /
) -> None: ...
def fill_arrivals(lane: Lane, deliveries: NDArray[np.float64], arrivals: NDArray[np.float64], /) -> None: ...
def check_rack(lane: Lane, pins: _Pins, /) -> None: ...
