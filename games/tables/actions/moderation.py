"""What an admin can do to a game: give it more time, or void it."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.core.errors import Conflict
from games.tables import signals
from games.tables.access import game_over
from games.tables.actions.auditing import DAMAGED_ROLL_ERRORS
from games.tables.actions.lock import publish
from games.tables.actions.turns import close
from games.tables.loading import LoadedTable, find_table
from games.tables.models import Status, Table


@transaction.atomic
def extend_deadline(table_id: str, by: timedelta) -> None:
    """Give more time to the player who is up, or to a table that is still waiting for players."""
    loaded = lock_undamaged(table_id)
    if loaded.table.due_at is None:
        raise game_over()
    if loaded.up and loaded.up.bot:
        raise Conflict("bots_turn", _("A bot is up, and bots have no deadline."))
    loaded.table.due_at = max(loaded.table.due_at, timezone.now()) + by
    publish(loaded)


@transaction.atomic
def void(table_id: str) -> None:
    """Make a running or finished game count for nobody. Its rolls, and how it ended, are kept."""
    loaded = lock_undamaged(table_id)
    if loaded.table.status not in (Status.PLAYING, Status.FINISHED):
        raise Conflict("no_game", _("Only a running or finished game can be made void."))
    for seat in loaded.seats:
        seat.total = seat.place = None
    close(loaded, Status.VOID)
    signals.table_voided.send(Table, loaded=loaded)
    publish(loaded)


def lock_undamaged(table_id: str) -> LoadedTable:
    """Lock and load a table, in the caller's transaction, or refuse if its stored rolls are damaged."""
    try:
        return LoadedTable.of(find_table(table_id, lock=True))
    except DAMAGED_ROLL_ERRORS as error:
        raise Conflict("damaged", _("Its rolls cannot be replayed. Restore them from a backup.")) from error
