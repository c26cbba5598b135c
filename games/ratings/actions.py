"""Every write to ratings and records: counting a finished game, removing a void one, and rebuilding.

A game's last transaction only stores a `PendingGame`, so it neither waits for ratings nor fails with them.
That row is deleted in the transaction that counts the game, so each game is counted exactly once.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from games.ratings.counting import count_game, uncount_game
from games.ratings.models import PendingGame, RatingLock, Record
from games.tables.loading import LoadedTable
from games.tables.models import Status, Table

RETRY_DELAY = timedelta(seconds=30)

logger = logging.getLogger(__name__)


def queue_game(loaded: LoadedTable, **_signal: object) -> None:
    PendingGame.objects.create(table=loaded.table)
    count_after_commit(loaded.table.ruleset)


def count_after_commit(ruleset: str) -> None:
    transaction.on_commit(lambda: count_pending_games(ruleset), robust=True)


def count_pending_games(ruleset: str) -> None:
    """Count a ruleset's pending games, in the order in which they finished.

    It never waits for the lock: whoever holds that looks for pending games again after releasing it.
    """
    while table := next_pending_game(ruleset):
        pending = PendingGame.objects.filter(table=table)
        try:
            with transaction.atomic():
                if not try_to_lock(ruleset):
                    return
                is_still_pending, _ = pending.delete()
                if is_still_pending:
                    count_game(LoadedTable.of(table))
        except Exception:
            logger.exception("The game at table %s could not be counted. It will be tried again.", table.id)
            pending.update(retry_at=timezone.now() + RETRY_DELAY)


def next_pending_game(ruleset: str) -> Table | None:
    """The oldest game that is ready to count. One that has failed holds up only its players' later games."""
    # Without the subquery SQLite reads every table, to find the few that are pending.
    pending = PendingGame.objects.filter(table__in=PendingGame.objects.values("table"))
    pending = pending.filter(table__ruleset=ruleset).order_by("table__finished_at", "table")
    held_up: set[int] = set()
    for game in pending.select_related("table").prefetch_related("table__seats"):
        players = {seat.player_id for seat in game.table.seats.all() if seat.player_id}
        is_due = game.retry_at is None or game.retry_at <= timezone.now()
        if is_due and not players & held_up:
            return game.table
        held_up |= players
    return None


def remove_void_game(loaded: LoadedTable, **_signal: object) -> None:
    """Take a void game out of the records, or out of the queue if it has not been counted yet."""
    if loaded.table.ending:
        with locked_ratings(loaded.table.ruleset):
            PendingGame.objects.filter(table=loaded.table).delete()
            uncount_game(loaded)


def rebuild_records(ruleset: str) -> int:
    """Work out a ruleset's records again from its tables, and return the number of games."""
    with locked_ratings(ruleset):
        Record.objects.filter(ruleset=ruleset).delete()
        tables = Table.objects.filter(ruleset=ruleset, status=Status.FINISHED).order_by("finished_at", "id")
        for table in tables.iterator():
            PendingGame.objects.filter(table=table).delete()
            count_game(LoadedTable.of(table))
        return tables.count()


@contextmanager
def locked_ratings(ruleset: str) -> Iterator[None]:
    """Wait for a ruleset's lock, and afterwards count the games that finished while it was held."""
    with transaction.atomic():
        RatingLock.objects.select_for_update().get_or_create(ruleset=ruleset)
        yield
        count_after_commit(ruleset)


def try_to_lock(ruleset: str) -> bool:
    """Take a ruleset's lock if it is free. Whoever creates its row holds it too."""
    is_taken = RatingLock.objects.select_for_update(skip_locked=True).filter(ruleset=ruleset).exists()
    return is_taken or RatingLock.objects.get_or_create(ruleset=ruleset)[1]
