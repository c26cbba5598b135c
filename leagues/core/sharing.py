"""Lets the requests that need the same result share one working out of it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from threading import Lock
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass
class _Slot(Generic[T]):
    lock: Lock = field(default_factory=Lock)
    result: T | None = None


class SharedResults(Generic[T]):
    """The last few results in this process, by key. Nobody may alter a result that they are given.

    A key must hold everything that its result is made from. Then nothing is ever stale, or needs clearing.
    """

    def __init__(self, size: int) -> None:
        self.size, self._lock = size, Lock()
        self._slots: dict[Hashable, _Slot[T]] = {}

    def get(self, key: Hashable, work_out: Callable[[], T]) -> T:
        """Give the key's result. If another thread is working it out, wait for that."""
        with self._lock:
            slot = self._slots[key] = self._slots.pop(key, _Slot())
            if len(self._slots) > self.size:
                del self._slots[next(iter(self._slots))]
        with slot.lock:
            if slot.result is None:
                slot.result = work_out()
            return slot.result
