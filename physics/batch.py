"""Checks a batch of deliveries a block at a time, and shares the blocks among threads."""

import os
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from threading import Lock
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from physics.delivery import CONTROLS, as_number, on_notches

# Small enough that checking a batch needs no copy of it, and that Ctrl-C is heard between blocks.
BLOCK_ROWS = 1024
# Starting a thread costs about as much as a block of gutter balls.
_MIN_ROWS_PER_THREAD = 4 * BLOCK_ROWS
_CORES = os.cpu_count() or 1

_MIN, _MAX, _NOTCH = np.array([(each.least, each.most, each.notch) for each in CONTROLS]).T

Rows: TypeAlias = NDArray[Any] | Sequence[Any]
_Block: TypeAlias = tuple[slice, NDArray[np.float64]]
_Fill: TypeAlias = Callable[[NDArray[np.float64], NDArray[Any]], None]


def as_rows(deliveries: ArrayLike) -> Rows:
    if isinstance(deliveries, list | tuple):
        return deliveries
    rows = np.asarray(deliveries)
    return rows if rows.shape == (0,) else _four_wide(rows)


def answer_in_blocks(fill: _Fill, rows: Rows, answers: NDArray[Any], threads: int | None) -> None:
    """Call `fill` to write each block's answers. Raises BadDelivery for the first bad row."""
    if threads is not None and threads < 1:
        raise ValueError("A batch needs at least one thread.")
    threads = min(threads or _CORES, len(rows) // _MIN_ROWS_PER_THREAD)
    blocks = _checked_blocks(rows)
    if threads > 1:
        _share_out(fill, blocks, answers, threads)
    else:
        for place, block in blocks:
            fill(block, answers[place])


def _share_out(fill: _Fill, blocks: Generator[_Block], answers: NDArray[Any], threads: int) -> None:
    lock = Lock()

    def take() -> _Block | None:
        with lock:
            return next(blocks, None)

    def work() -> None:
        try:
            for place, block in iter(take, None):
                fill(block, answers[place])
        finally:
            # Whatever stops one thread leaves nothing for the others to take.
            with lock:
                blocks.close()

    with ThreadPoolExecutor(threads - 1) as pool:
        others = [pool.submit(work) for _ in range(threads - 1)]
        work()
    for other in others:
        other.result()


def _checked_blocks(rows: Rows) -> Generator[_Block]:
    for start in range(0, len(rows), BLOCK_ROWS):
        place = slice(start, start + BLOCK_ROWS)
        yield place, _checked(_as_floats(rows[place]), first_row=start)


def _four_wide(rows: NDArray[Any]) -> NDArray[Any]:
    if rows.ndim != 2 or rows.shape[1] != len(CONTROLS):
        raise ValueError(f"Deliveries are rows of stance, target, speed and hook, not of shape {rows.shape}.")
    return rows


def _as_floats(block: Rows) -> NDArray[np.float64]:
    if isinstance(block, np.ndarray) and block.dtype.kind in "iuf":
        return np.ascontiguousarray(block, dtype=np.float64)
    # Left to itself, numpy would read a list's True as 1.0.
    values = _four_wide(np.asarray(block, dtype=object))
    return np.array([[as_number(value) for value in row] for row in values])


def _checked(block: NDArray[np.float64], first_row: int) -> NDArray[np.float64]:
    """Return the values as a Delivery would hold them, or raise BadDelivery."""
    allowed = on_notches(block, _MIN, _MAX, _NOTCH)
    if not allowed.all():
        row, column = np.argwhere(~allowed)[0]
        raise CONTROLS[int(column)].refusal(row=first_row + int(row))
    values: NDArray[np.float64] = np.rint(block / _NOTCH) / (1 / _NOTCH)
    return values
