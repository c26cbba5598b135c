from typing import Any

from celery import beat


class LatestOnlyScheduler(beat.Scheduler):
    """Withdraws a job that no worker has taken before it sends the next, if the job has a queue of its own.

    An expiry is not enough: Redis keeps an expired message until a worker reads it.
    """

    def apply_async(self, entry: Any, producer: Any = None, advance: bool = True, **options: Any) -> Any:
        if entry.options.get("queue") == entry.name:
            producer.channel.queue_purge(entry.name)
        return super().apply_async(entry, producer, advance, **options)
