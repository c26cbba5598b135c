"""The cards on a table's page in Django admin."""

from contextlib import suppress

from games.tables.actions.auditing import DAMAGED_ROLL_ERRORS
from games.tables.actions.frames import frames_of
from games.tables.loading import LoadedTable
from games.tables.models import Frame, Seat, Status, Table


def cards_at(table: Table) -> list[tuple[Seat, list[Frame]]]:
    """Give each seat its frames. A running game has none stored, so they are worked out from its rolls."""
    if table.status == Status.PLAYING:
        with suppress(*DAMAGED_ROLL_ERRORS):
            loaded = LoadedTable.of(table)
            return [(seat, frames_of(seat, loaded.state.game.cards[seat.number])) for seat in loaded.seats]
    return [(seat, list(seat.frames.order_by("number"))) for seat in table.seats.select_related("player")]
