"""Celery's pool of threads, with one more thread for each of beat's jobs.

The sweep then never waits behind bots, nor a bot behind a slow mail server. Remove this when one worker can
give each queue a concurrency of its own.
"""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from celery.concurrency.base import apply_target
from celery.concurrency.thread import ApplyResult, TaskPool  # type: ignore[attr-defined]
from django.conf import settings


class ThreadPerJobPool(TaskPool):
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.by_queue = {name: ThreadPoolExecutor(1, name) for name in settings.CELERY_BEAT_SCHEDULE}

    def on_apply(
        self,
        target: Any,
        args: Any = None,
        kwargs: Any = None,
        callback: Any = None,
        accept_callback: Any = None,
        **options: Any,
    ) -> ApplyResult:
        _name, _id, request, *_message = args
        thread = self.by_queue.get(request["delivery_info"]["routing_key"])
        if thread is None:
            return super().on_apply(target, args, kwargs, callback, accept_callback, **options)
        # Acknowledged now, or the turns of one slow job would fill the worker's prefetch and stop the rest.
        accept_callback(os.getpid(), time.monotonic())
        return ApplyResult(thread.submit(apply_target, target, args, kwargs, callback))

    def on_stop(self) -> None:
        for thread in self.by_queue.values():
            thread.shutdown(wait=False, cancel_futures=True)
        super().on_stop()
        for thread in self.by_queue.values():
            thread.shutdown()
