"""Many deliveries at once, held to the same rule as one."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from physics.delivery import CONTROLS, as_number

# Small enough that checking a batch needs no copy of it, and that Ctrl-C is heard between blocks.
BLOCK_ROWS = 8192


def as_rows(deliveries: ArrayLike) -> NDArray[Any]:
    # Left to itself, numpy would read a list's True as 1.0.
    rows = np.asarray(deliveries, dtype=None if isinstance(deliveries, np.ndarray) else object)
    if rows.shape == (0,):
        return rows.reshape(0, len(CONTROLS))
    if rows.ndim != 2 or rows.shape[1] != len(CONTROLS):
        raise ValueError(f"Deliveries are rows of stance, target, speed and hook, not of shape {rows.shape}.")
    return rows


def checked_blocks(rows: NDArray[Any]) -> Iterator[tuple[slice, NDArray[np.float64]]]:
    """Each block's place, and its values as a Delivery would hold them."""
    for start in range(0, len(rows), BLOCK_ROWS):
        place = slice(start, start + BLOCK_ROWS)
        yield place, _checked(_as_floats(rows[place]), first_row=start)


def _as_floats(block: NDArray[Any]) -> NDArray[np.float64]:
    if block.dtype.kind in "iuf":
        return block.astype(np.float64, copy=False)
    return np.array([[as_number(value) for value in row] for row in block])


def _checked(block: NDArray[np.float64], first_row: int) -> NDArray[np.float64]:
    columns = list(zip(CONTROLS, block.T, strict=True))
    allowed = np.column_stack([control.allows(values) for control, values in columns])
    if not allowed.all():
        row, column = np.argwhere(~allowed)[0]
        raise CONTROLS[int(column)].refusal(row=first_row + int(row))
    return np.column_stack([control.value_of(control.notches_in(values)) for control, values in columns])
