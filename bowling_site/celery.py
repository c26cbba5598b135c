"""The Celery app: `celery -A bowling_site worker`, and `beat`."""

import os
from datetime import UTC, datetime
from typing import Any

from celery import Celery, Task
from celery.exceptions import Ignore
from celery.signals import celeryd_after_setup

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "bowling_site.settings")


class ExpiringTask(Task):  # type: ignore[type-arg]
    """Drops a task that expired while it waited for a thread. Celery looks only as it leaves the broker."""

    def before_start(self, task_id: str, args: Any, kwargs: Any) -> None:
        expires: Any = self.request.expires  # the message's text, though it is typed as a number
        if expires and datetime.fromisoformat(expires) < datetime.now(UTC):
            raise Ignore


app: "Celery[Any]" = Celery("second_arrow", task_cls=ExpiringTask)
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
# These have tasks, but are not Django apps.
app.autodiscover_tasks(["bowling_site.account", "bowling_site.pruning"])
# The "current" app is per thread, and requests run in threads of their own.
app.set_default()


@celeryd_after_setup.connect
def record_errors(**_signal: object) -> None:
    """Record the errors of a worker that is a process of its own. Its models are loaded only by now."""
    from bowling_site.status.recorder import start_recording_errors

    start_recording_errors()
