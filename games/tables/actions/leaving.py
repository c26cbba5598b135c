from django.utils.translation import gettext as _

from games.core.errors import Conflict
from games.players.models import Player
from games.tables.actions.bowling import own_seat
from games.tables.actions.deadlines import is_too_late
from games.tables.actions.lock import locked_table, publish
from games.tables.actions.seating import stand_up, unseat_suspended
from games.tables.actions.turns import forfeit
from games.tables.match import Match
from games.tables.models import Ending, Status


def resign(table_id: str, player: Player) -> Match:
    """End the game and come last, or leave at no cost if it has not started. A repeat changes nothing."""
    with locked_table(table_id) as match:
        seat, table = own_seat(match, player), match.table
        if table.status == Status.WAITING:
            stand_up(match, seat)
        elif table.status == Status.PLAYING:
            if not is_too_late(match):
                forfeit(match, seat, Ending.RESIGNED)
                publish(match)
        elif table.status != Status.CANCELLED and not seat.departure:
            raise Conflict("not_playing", _("This game is already over."))
        return match


def leave_waiting_tables(player: Player, **_signal: object) -> None:
    """Give up a suspended player's seats in games that have not started."""
    waiting = player.seats.filter(finished_at=None, table__status=Status.WAITING)
    for table_id in list(waiting.values_list("table", flat=True)):
        with locked_table(table_id) as match:
            unseat_suspended(match)
