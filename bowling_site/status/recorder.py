"""Saves the errors that this process has logged, from a thread with a connection of its own.

So a save is no part of the transaction that failed, and only this thread waits for a lock or an outage.
"""

import logging
import time
from functools import cache
from threading import Thread

from django.db import connection
from django.db.models import F
from django.db.models.functions import Greatest

from bowling_site.status.handler import waiting
from bowling_site.status.models import MAX_ERRORS_KEPT, MAX_SUMMARY_LENGTH, RecentError
from bowling_site.status.sightings import Sighting

logger = logging.getLogger(__name__)

INTERVAL_S = 1
RETRY_DELAY_S = 5


class Recorder:
    """Counts errors in memory until the database has taken them."""

    def __init__(self) -> None:
        # By fingerprint: the first sighting, the last, and how many there were.
        self.unsaved: dict[str, tuple[Sighting, Sighting, int]] = {}

    def save_waiting(self) -> None:
        for _ in range(len(waiting)):
            last = waiting.popleft()
            first, _previous, count = self.unsaved.pop(last.fingerprint, (last, last, 0))
            self.unsaved[last.fingerprint] = first, last, count + 1
        self.unsaved = dict(list(self.unsaved.items())[-MAX_ERRORS_KEPT:])
        if self.unsaved:
            for fingerprint in list(self.unsaved):
                save(*self.unsaved[fingerprint])
                del self.unsaved[fingerprint]
            delete_surplus_errors()

    def run(self) -> None:
        while True:
            time.sleep(INTERVAL_S)
            try:
                try:
                    self.save_waiting()
                finally:
                    connection.close()
            except Exception as error:
                # Only a warning, since an error would come back here.
                logger.warning("Recent errors cannot be saved yet: %s", error)
                time.sleep(RETRY_DELAY_S)


def save(first: Sighting, last: Sighting, count: int) -> None:
    latest = {
        "cause": last.cause,
        "summary": last.summary[:MAX_SUMMARY_LENGTH],
        "exception": last.exception,
        "frames": last.frames,
    }
    row, is_new = RecentError.objects.get_or_create(
        fingerprint=last.fingerprint,
        defaults=latest | {"count": count, "first_at": first.at, "last_at": last.at},
    )
    if not is_new:
        RecentError.objects.filter(pk=row.pk).update(
            **latest, count=F("count") + count, last_at=Greatest("last_at", last.at)
        )


def delete_surplus_errors() -> None:
    if surplus := list(RecentError.objects.values_list("pk", flat=True)[MAX_ERRORS_KEPT:]):
        RecentError.objects.filter(pk__in=surplus).delete()


@cache
def start_recording_errors() -> None:
    """Start this process's recorder, once. A command or a test starts none, and so saves no error."""
    Thread(target=Recorder().run, name="Recent errors", daemon=True).start()
