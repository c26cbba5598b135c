"""Lets work that a person is waiting for go ahead of the tables that have only bots.

Python runs one thread at a time, so a bot that bowled meanwhile would slow it. That holds only within a
process, so nothing here is shared between processes.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Condition


class RightOfWay:
    """Any number of threads can take it at once, and none of them ever waits."""

    def __init__(self) -> None:
        self._changed = Condition()
        self._holders = 0

    @contextmanager
    def taken(self) -> Iterator[None]:
        with self._changed:
            self._holders += 1
        try:
            yield
        finally:
            with self._changed:
                self._holders -= 1
                self._changed.notify_all()

    def give_way(self, timeout_s: float) -> bool:
        """Wait until nobody has it, and say whether that came about in time."""
        with self._changed:
            return self._changed.wait_for(lambda: not self._holders, timeout_s)


right_of_way = RightOfWay()
