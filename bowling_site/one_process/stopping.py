"""Makes sure that a site which has been told to stop does exit."""

import atexit
import gc
import os
from threading import Timer

from django.db import connections

# For the requests that were running. None of them can be answered any more.
GRACE_S = 3


def exit_within(seconds: float = GRACE_S) -> None:
    """Exit by force if Python is still waiting for a thread after this long.

    A request that was between two middlewares when Daphne stopped waits for ever for the event loop, and
    Python would wait for its thread. The database drops any transaction that is cut short.
    """
    timer = Timer(seconds, os._exit, [0])
    timer.daemon = True
    timer.start()
    # Python runs these only once its threads have ended, and the later ones may take their time.
    atexit.register(timer.cancel)


def close_connections() -> None:
    """Close this thread's, and those of threads that have ended. SQLite then folds its log into its file."""
    connections.close_all()
    gc.collect()
