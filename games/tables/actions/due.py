"""Doing what is due. All of it is safe to run twice, late or never."""

from django.db import InterfaceError, OperationalError
from django.db.models import Q
from django.utils import timezone

from games.bots import LEVELS, choose
from games.realtime import downtime
from games.tables import clocks
from games.tables.actions.bowling import Attempt, deliver
from games.tables.actions.deadlines import enforce_deadline
from games.tables.actions.lock import locked_table
from games.tables.loading import LoadedTable, find_table
from games.tables.models import Table

MAX_TABLES_PER_SWEEP = 500


def due_tables() -> list[str]:
    """Tables that are owed a bot's ball, an expiry, or the time that the last outage took from them."""
    owed = Q(due_at__lte=timezone.now())
    if ended_at := downtime.last_outage_ended():
        owed |= Q(due_at__isnull=False, clock_from__lt=ended_at)
    return list(
        Table.objects.filter(owed).order_by("due_at").values_list("id", flat=True)[:MAX_TABLES_PER_SWEEP]
    )


def handle_due_table(table_id: str) -> None:
    table = find_table(table_id)
    try:
        do_what_is_due(table)
    except (InterfaceError, OperationalError):
        raise  # no fault of this table's, so the next sweep may try again
    except Exception:
        back_off(table)
        raise


def back_off(table: Table) -> None:
    """Keep a table that raises errors out of the sweep, for twice as long each time."""
    now = timezone.now()
    if table.due_at and table.clock_from:
        due_at = now + clocks.time_to_retry(table.due_at - table.clock_from)
        # Not published, which would wake the bot again. The version stands in for the lock.
        Table.objects.filter(id=table.id, version=table.version).update(due_at=due_at, clock_from=now)


def do_what_is_due(table: Table) -> None:
    # A bot thinks before the lock is taken, since on SQLite that lock stops every table.
    attempt = bot_attempt(LoadedTable.of(table))
    with locked_table(table.id) as loaded:
        if attempt and loaded.up and attempt.number == loaded.table.next_roll:
            deliver(loaded, loaded.up, attempt)
        else:
            enforce_deadline(loaded)


def bot_attempt(loaded: LoadedTable) -> Attempt | None:
    seat, number = loaded.up, loaded.table.next_roll
    if not (seat and seat.bot):
        return None
    luck = f"{loaded.table.seed}/{seat.number}/{number}"
    table, seen = loaded.table, loaded.state.observed_balls(seat.number)
    delivery = choose(
        LEVELS[seat.bot],
        loaded.state.rack,
        table.pattern,
        seen,
        luck,
        table.discipline.ruleset,
        ball_at_rack=loaded.state.in_play.ball_at_rack,
    )
    return Attempt(f"bot-{number}", number, delivery)
