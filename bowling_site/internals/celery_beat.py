"""A scheduler for Celery's beat that suits jobs which run every few seconds."""

from datetime import timedelta
from typing import Any

from celery import beat

from bowling_site.internals.steady_time import steady_now

FIRST_RUN_WITHIN = timedelta(seconds=30)


class LatestOnlyScheduler(beat.Scheduler):
    def setup_schedule(self) -> None:
        """Keep sending jobs when the machine's clock is put back, and send every job soon after a start.

        Remove this when beat times its intervals by the monotonic clock, and can be told when to begin. It
        waits a whole interval first, so a site that is restarted more often would never run a slow job.
        """
        super().setup_schedule()
        entry: Any
        for entry in self.schedule.values():
            entry.schedule.nowfun = steady_now
            # Celery adds a job of its own, which goes by the time of day and has no interval.
            if interval := getattr(entry.schedule, "run_every", None):
                head_start = max(interval - FIRST_RUN_WITHIN, timedelta(0))
                entry.last_run_at = steady_now() - head_start

    def adjust(self, n: float, drift: float = 0) -> float:
        """Wake when a job is due. Remove this when beat no longer wakes 10 ms early, and spins until then."""
        return n

    def apply_async(self, entry: Any, producer: Any = None, advance: bool = True, **options: Any) -> Any:
        """Send a job. After a failure, send the next on a new connection.

        Remove this when kombu reopens a channel that it closed while Redis was away. It leaves it closed.
        """
        try:
            self.withdraw_untaken(entry, producer)
            return super().apply_async(entry, producer, advance, **options)
        except Exception:
            failed = producer.connection
            producer.revive(self.app.connection_for_write())
            failed.collect()
            raise

    def withdraw_untaken(self, entry: Any, producer: Any) -> None:
        """Withdraw a job that no worker has taken before sending the next, if it has a queue of its own.

        Remove this when Redis drops an expired message by itself. It keeps one until a worker reads it.
        """
        if entry.options.get("queue") == entry.name:
            producer.channel.queue_purge(entry.name)
