"""What an admin can decide about a game."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from games.core.errors import Conflict
from games.tables import signals
from games.tables.actions.auditing import REPLAY_ERRORS
from games.tables.actions.lock import locked_table, publish
from games.tables.actions.turns import close
from games.tables.loading import LoadedTable
from games.tables.models import Status, Table


@contextmanager
def locked_unless_damaged(table_id: str) -> Iterator[LoadedTable]:
    with ExitStack() as stack:
        try:
            loaded = stack.enter_context(locked_table(table_id))
        except REPLAY_ERRORS as error:
            raise Conflict(
                "damaged", _("Its rolls cannot be replayed. Restore them from a backup.")
            ) from error
        yield loaded


def extend_deadline(table_id: str, by: timedelta) -> None:
    """Give more time to the player who is up, or to a table that is still filling."""
    with locked_unless_damaged(table_id) as loaded:
        table = loaded.table
        if table.due_at is None:
            raise Conflict("not_playing", _("This game is over."))
        if loaded.up and loaded.up.bot:
            raise Conflict("bots_turn", _("A bot is up, and bots have no deadline."))
        table.due_at = max(table.due_at, timezone.now()) + by
        publish(loaded)


def void(table_id: str) -> None:
    """Make a running or finished game count for nobody. Its rolls, and how it ended, are kept."""
    with locked_unless_damaged(table_id) as loaded:
        if loaded.table.status not in (Status.PLAYING, Status.FINISHED):
            raise Conflict("no_game", _("Only a running or finished game can be made void."))
        for seat in loaded.seats:
            seat.total = seat.place = None
        loaded.table.seats.update(total=None, place=None)
        close(loaded, Status.VOID)
        signals.table_voided.send(Table, loaded=loaded)
        publish(loaded)
