"""A real Celery worker and beat, as threads of this process.

Remove this when Celery has a public way to start and stop both inside another program.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread
from typing import Any

from celery.beat import EmbeddedService
from celery.worker import state

from bowling_site.celery import app
from games.tables.tasks import sweep


@contextmanager
def worker_and_beat() -> Iterator[None]:
    worker = app.WorkController(
        # With a limit, the worker's loop sleeps for two seconds whenever it has reached it.
        prefetch_multiplier=0,
        without_heartbeat=True,
        without_mingle=True,
        without_gossip=True,
    )
    working = Thread(target=worker.start, name="Worker", daemon=True)
    beat: Any = EmbeddedService(app, thread=True, scheduler_cls=app.conf.beat_scheduler)
    # At once, so that the site is healthy from the moment that it says it is open.
    sweep()
    working.start()
    beat.start()
    try:
        yield
    finally:
        # The exit status of a warm shutdown, which lets running tasks finish.
        state.should_stop = 0  # type: ignore[assignment]
        beat.stop()
        working.join(timeout=10)
