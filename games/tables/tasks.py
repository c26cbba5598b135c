from celery import shared_task

from games.realtime import downtime
from games.realtime.models import Heartbeat
from games.tables.actions import due

# By then a later sweep has asked again.
STALE_AFTER_S = 5


@shared_task
def handle_due_table(table_id: str) -> None:
    due.handle_due_table(table_id)


@shared_task
def sweep() -> None:
    downtime.record_heartbeat(Heartbeat.Part.SWEEP)
    for table_id in due.due_tables():
        handle_due_table.apply_async((table_id,), expires=STALE_AFTER_S)
