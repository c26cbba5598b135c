"""A scheduler for Celery's beat that suits jobs which run every few seconds."""

from typing import Any

from celery import beat

from bowling_site.internals.steady_time import steady_now


class LatestOnlyScheduler(beat.Scheduler):
    def setup_schedule(self) -> None:
        """Keep sending jobs when the machine's clock is put back.

        Remove this when beat times its intervals by the monotonic clock.
        """
        super().setup_schedule()
        entry: Any
        for entry in self.schedule.values():
            entry.schedule.nowfun = steady_now

    def apply_async(self, entry: Any, producer: Any = None, advance: bool = True, **options: Any) -> Any:
        """Withdraw a job that no worker has taken before sending the next, if it has a queue of its own.

        Remove this when Redis drops an expired message by itself. It keeps one until a worker reads it.
        """
        if entry.options.get("queue") == entry.name:
            producer.channel.queue_purge(entry.name)
        return super().apply_async(entry, producer, advance, **options)
