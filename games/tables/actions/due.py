"""What the worker does at a table: a bot's ball, or an expired clock. It is safe to run twice, or late."""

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
from games.tables.right_of_way import right_of_way

MAX_TABLES_PER_SWEEP = 500


def due_tables() -> list[str]:
    """List the tables that are owed a bot's ball, an expiry, or the time that the last outage took.

    Tables of bots alone are left to a job of their own, in `bot_tables.py`.
    """
    owed = Q(due_at__lte=timezone.now())
    if ended_at := downtime.last_outage_ended():
        owed |= Q(due_at__isnull=False, clock_from__lt=ended_at)
    table_ids = Table.objects.filter(owed, is_bots_only=False).order_by("due_at").values_list("id", flat=True)
    return list(table_ids[:MAX_TABLES_PER_SWEEP])


def handle_due_table(table_id: str) -> LoadedTable:
    """Bowl for the bot that is up, or else enforce the deadline. Return the table as that left it."""
    table = find_table(table_id)
    try:
        # A bot chooses its ball before the lock is taken, since on SQLite that lock stops every table.
        unlocked = LoadedTable.of(table)
        attempt = bot_attempt(unlocked)
        if table.is_bots_only:
            # A person's ball may have arrived meanwhile.
            right_of_way.give_way()
        with locked_table(table_id, unlocked if attempt else None) as loaded:
            if attempt and loaded.up and attempt.number == loaded.table.next_roll:
                deliver(loaded, loaded.up, attempt)
            else:
                enforce_deadline(loaded)
            return loaded
    except (InterfaceError, OperationalError):
        raise  # The database is at fault and not this table, so the next sweep may try again.
    except Exception:
        back_off(table)
        raise


def back_off(table: Table) -> None:
    """Keep a table that raises errors out of the sweep, for twice as long each time."""
    now = timezone.now()
    if table.due_at and table.clock_from:
        due_at = now + clocks.time_to_retry(table.due_at - table.clock_from)
        # Not published, which would wake the bot again. Matching the version does the work of the lock.
        Table.objects.filter(id=table.id, version=table.version).update(due_at=due_at, clock_from=now)


def bot_attempt(loaded: LoadedTable) -> Attempt | None:
    """Choose the next ball, if a bot is up. The same table and roll always give the same choice."""
    table, state, seat, number = loaded.table, loaded.state, loaded.up, loaded.table.next_roll
    if not (seat and seat.bot):
        return None
    seen, luck = state.observed_balls(seat.number), f"{table.seed}/{seat.number}/{number}"
    level, ruleset, ball = LEVELS[seat.bot], table.discipline.ruleset, state.in_play.ball_at_rack
    delivery = choose(level, state.rack, table.pattern, seen, luck, ruleset, ball_at_rack=ball)
    return Attempt(f"bot-{number}", number, delivery)
