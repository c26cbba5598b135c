"""Every write to ratings and records: counting a finished game, removing a void one, and rebuilding.

A game's last transaction only stores a `PendingGame`, so it neither waits for ratings nor fails with them.
That row is deleted in the transaction that counts the game, so each game is counted exactly once.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from itertools import groupby

from django.db import transaction
from django.utils import timezone

from games.ratings.counting import count_game, uncount_game
from games.ratings.models import PendingGame, RatingLock, Record
from games.tables.loading import LoadedTable, find_table
from games.tables.models import Table

RETRY_DELAY = timedelta(seconds=30)

logger = logging.getLogger(__name__)


def queue_game(loaded: LoadedTable, **_signal: object) -> None:
    if loaded.table.counts_in_records:
        PendingGame.objects.create(table=loaded.table)
        count_after_commit(loaded.table.ruleset, loaded)


def count_after_commit(ruleset: str, just_finished: LoadedTable | None = None) -> None:
    transaction.on_commit(lambda: count_pending_games(ruleset, just_finished), robust=True)


def count_pending_games(ruleset: str, just_finished: LoadedTable | None = None) -> None:
    """Count a ruleset's pending games, oldest first. Passing `just_finished` saves loading that one again.

    It never waits for the lock: whoever holds that looks for pending games again after releasing it.
    """
    in_hand = {just_finished.table.id: just_finished} if just_finished else {}
    while table_ids := games_ready_to_count(ruleset):
        for table_id in table_ids:
            pending = PendingGame.objects.filter(table=table_id)
            try:
                with transaction.atomic():
                    if not try_to_lock(ruleset):
                        return
                    is_still_pending, _ = pending.delete()
                    if is_still_pending:
                        count_game(in_hand.get(table_id) or LoadedTable.of(find_table(table_id)))
            except Exception:
                logger.exception("The game at table %s could not be counted. It will be retried.", table_id)
                pending.update(retry_at=timezone.now() + RETRY_DELAY)
                break  # Later games may depend on this one, so read the queue again.


def games_ready_to_count(ruleset: str) -> list[str]:
    """Return the games' table ids, oldest first. One that has failed holds up its players' later games."""
    # Without the subquery SQLite reads every table, to find the few that are pending.
    pending = PendingGame.objects.filter(table__in=PendingGame.objects.values("table"))
    pending = pending.filter(table__ruleset=ruleset).order_by("table__finished_at", "table")
    seats = pending.values_list("table", "retry_at", "table__seats__player")
    ready: list[str] = []
    held_up: set[int] = set()
    for (table_id, retry_at), rows in groupby(seats, lambda row: row[:2]):
        players = {player_id for *_, player_id in rows if player_id}
        if players & held_up or (retry_at and retry_at > timezone.now()):
            held_up |= players
        else:
            ready.append(table_id)
    return ready


def remove_void_game(loaded: LoadedTable, **_signal: object) -> None:
    """Take a void game out of the records, or out of the queue if it has not been counted yet."""
    if loaded.table.ending and loaded.table.counts_in_records:
        with locked_ratings(loaded.table.ruleset):
            PendingGame.objects.filter(table=loaded.table).delete()
            uncount_game(loaded)


def rebuild_records(ruleset: str) -> int:
    """Work out a ruleset's records again from its tables, and return the number of games."""
    with locked_ratings(ruleset):
        Record.objects.filter(ruleset=ruleset).delete()
        tables = Table.objects.counted_in_records().filter(ruleset=ruleset).order_by("finished_at", "id")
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
