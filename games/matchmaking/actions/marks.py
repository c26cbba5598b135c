"""What a mark for unfair play, or its undoing, does to the player's tables. A game in play is left alone."""

from games.matchmaking.models import Search
from games.players.models import Player
from games.tables.actions.lock import locked_table
from games.tables.actions.seating import leave_seat, publish_seats
from games.tables.models import Source, Status


def update_waiting_tables(player: Player, **_signal: object) -> None:
    """End a marked player's searches, and decide again whether their other waiting tables are rated."""
    waiting = player.seats.filter(finished_at=None, table__status=Status.WAITING, table__source=Source.CASUAL)
    for table_id in list(waiting.values_list("table", flat=True)):
        with locked_table(table_id) as loaded:
            if loaded.table.status != Status.WAITING:
                continue
            host = loaded.seats[0]
            if host.player and host.player.is_marked and Search.objects.filter(table=table_id).exists():
                leave_seat(loaded, host)
            else:
                publish_seats(loaded)
