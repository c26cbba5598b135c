from celery import shared_task

from games.realtime import uptime
from games.tables.actions import advancing
from games.tables.models import Heartbeat

# By then a later sweep has asked again.
STALE_AFTER_S = 5


@shared_task
def advance(table_id: str) -> None:
    advancing.advance(table_id)


@shared_task
def sweep() -> None:
    uptime.stamp(Heartbeat.Part.SWEEP)
    for table_id in advancing.due_tables():
        advance.apply_async((table_id,), expires=STALE_AFTER_S)
