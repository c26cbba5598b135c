"""How every action starts and ends: by locking the table, and by publishing its next version."""

from collections.abc import Iterator
from contextlib import contextmanager

from celery import current_app
from django.db import transaction

from games.core.database import prepared_statements
from games.tables.loading import LoadedTable, find_table
from games.tables.models import Roll
from games.tables.notifications import notify_turns
from games.tables.pushes import push_table

# All that a ball changes, unless it is the last.
TURN_FIELDS = ("version", "next_roll", "turn", "due_at", "clock_from")
# A table's other fields are fixed when it is opened, except `is_unlisted` and `choose_way`'s two.
MUTABLE_FIELDS = (*TURN_FIELDS, "status", "ending", "is_rated", "host_seen_at", "finished_at")


@contextmanager
def locked_table(table_id: str, earlier: LoadedTable | None = None) -> Iterator[LoadedTable]:
    """Open a transaction, lock the table's row, and load its game, unless it is still as `earlier` has it."""
    with transaction.atomic():
        table = find_table(table_id, lock=True)
        if earlier and earlier.table.version == table.version:
            yield earlier.with_row(table)
        else:
            yield LoadedTable.of(table)


def publish(loaded: LoadedTable, roll: Roll | None = None) -> None:
    """Save the table as its next version. After the commit, tell its sockets, and a person's bot if up."""
    loaded.table.version += 1
    with prepared_statements():
        loaded.table.save(update_fields=TURN_FIELDS if roll and loaded.up else MUTABLE_FIELDS)
    notify_turns(loaded, roll)
    push_table(loaded, roll)
    if loaded.up and loaded.up.bot and not loaded.table.is_bots_only:
        transaction.on_commit(lambda: wake_bot(loaded.table.id), robust=True)


def wake_bot(table_id: str) -> None:
    # Sent by name, since the task imports these actions. If it is lost, the sweep finds the table.
    current_app.send_task("games.tables.tasks.handle_due_table", [table_id], retry=False, ignore_result=True)
