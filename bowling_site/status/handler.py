"""The logging handler behind recent errors. It is loaded with the settings, so it imports no model."""

import logging
from collections import deque
from contextlib import suppress

from bowling_site.status.sightings import Sighting, is_fault_of_the_site, sighting_of

MAX_WAITING = 1000

# A deque needs no lock, which an error logged by the garbage collector could find held by its own thread.
waiting: deque[Sighting] = deque(maxlen=MAX_WAITING)


class RecentErrorHandler(logging.Handler):
    """Leaves each error in memory for `recorder.py`, so whoever logs one never touches the database."""

    def emit(self, record: logging.LogRecord) -> None:
        # The console has the record already, and its caller is busy with an error of its own.
        with suppress(Exception):
            if is_fault_of_the_site(record):
                waiting.append(sighting_of(record))
