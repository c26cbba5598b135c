"""Lets work that a person is waiting for go ahead of bots' own tables and of tournaments' sweeps.

Python runs one thread at a time, so a bot that bowled meanwhile would slow it. That holds only within a
process, so nothing here is shared between processes.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Condition

# The longest that work waits for people's, so that it is still done on a site that is never quiet.
MAX_GIVE_WAY_S = 0.25


class RightOfWay:
    """Counts the threads that a person is waiting for. Taking it never blocks: only `give_way` does."""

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

    def give_way(self, timeout_s: float = MAX_GIVE_WAY_S) -> bool:
        """Wait until nobody has it, and say whether that came about in time."""
        with self._changed:
            return self._changed.wait_for(lambda: not self._holders, timeout_s)


right_of_way = RightOfWay()
