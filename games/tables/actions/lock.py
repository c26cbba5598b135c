from collections.abc import Iterator
from contextlib import contextmanager

from celery import current_app
from django.db import transaction

from games.tables.match import Match, find_table
from games.tables.models import Roll
from games.tables.notices import notify_turns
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
def locked_table(table_id: str) -> Iterator[Match]:
    with transaction.atomic():
        yield Match.at(find_table(table_id, lock=True))


def publish(match: Match, roll: Roll | None = None) -> None:
    """Save the table as its next version. After the commit, tell its sockets, and any bot that is up."""
    match.table.version += 1
    match.table.save(update_fields=CHANGING)
    notify_turns(match, roll)
    push_table(match, roll)
    if roll and match.up and match.up != roll.seat:
        push_own_lobbies(roll.seat.player_id, match.up.player_id)

    def wake_bot() -> None:
        # By name, since the task is built on these actions. If it is lost, the sweep finds the table.
        current_app.send_task("games.tables.tasks.advance", [match.table.id], retry=False, ignore_result=True)

    if match.up and match.up.bot:
        transaction.on_commit(wake_bot, robust=True)
