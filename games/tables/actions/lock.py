from collections.abc import Iterator
from contextlib import contextmanager

from celery import current_app
from django.db import transaction

from games.tables.loading import LoadedTable, find_table
from games.tables.models import Roll
from games.tables.notifications import notify_turns
from games.tables.pushes import push_own_lobbies, push_table

# All else about a table is settled when it is opened.
CHANGING = (
    "status",
    "version",
    "next_roll",
    "turn",
    "due_at",
    "clock_from",
    "ending",
    "is_rated",
    "host_seen_at",
    "finished_at",
)


@contextmanager
def locked_table(table_id: str) -> Iterator[LoadedTable]:
    with transaction.atomic():
        yield LoadedTable.of(find_table(table_id, lock=True))


def publish(loaded: LoadedTable, roll: Roll | None = None) -> None:
    """Save the table as its next version. After the commit, tell its sockets, and any bot that is up."""
    loaded.table.version += 1
    loaded.table.save(update_fields=CHANGING)
    notify_turns(loaded, roll)
    push_table(loaded, roll)
    if roll and loaded.up and loaded.up != roll.seat:
        push_own_lobbies(roll.seat.player_id, loaded.up.player_id)

    def wake_bot() -> None:
        # By name, since the task is built on these actions. If it is lost, the sweep finds the table.
        current_app.send_task(
            "games.tables.tasks.handle_due_table", [loaded.table.id], retry=False, ignore_result=True
        )

    if loaded.up and loaded.up.bot:
        transaction.on_commit(wake_bot, robust=True)
