"""A clock for timers, which does not jump when somebody sets the machine's clock.

Remove it with its last user.
"""

import time
from datetime import UTC, datetime

_OFFSET_S = time.time() - time.monotonic()


def steady_seconds() -> float:
    return time.monotonic() + _OFFSET_S


def steady_now() -> datetime:
    return datetime.fromtimestamp(steady_seconds(), UTC)
