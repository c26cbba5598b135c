from celery import shared_task

from games.realtime import downtime
from games.realtime.models import Heartbeat
from games.tables.actions import bot_tables, due
from games.tables.right_of_way import right_of_way

# A task that has waited this long is dropped, since a later sweep has queued it again.
EXPIRES_S = 5


@shared_task
def handle_due_table(table_id: str) -> None:
    with right_of_way.taken():
        due.handle_due_table(table_id)


@shared_task
def sweep() -> None:
    """Queue a task for each table that is due. Beat runs this every second."""
    downtime.record_heartbeat(Heartbeat.Part.SWEEP)
    for table_id in due.due_tables():
        handle_due_table.apply_async((table_id,), expires=EXPIRES_S)


@shared_task
def bowl_at_bot_tables() -> None:
    """Bowl for about a second at the tables that have only bots. Beat runs this every second."""
    bot_tables.bowl_for_a_while()
