"""Changing the hand that a seat bowls with."""

from django.utils.translation import gettext as _

from games.core.errors import Conflict
from games.players.models import Player
from games.tables.access import game_over, left_game, seat_bowled_by
from games.tables.actions.lock import locked_table, publish
from games.tables.loading import LoadedTable
from physics import Hand


def choose_hand(table_id: str, player: Player, hand: Hand, seat_number: int | None = None) -> LoadedTable:
    """Change the hand of a player, or of one of their companions, before that seat's first ball."""
    with locked_table(table_id) as loaded:
        seat = seat_bowled_by(loaded, player, seat_number)
        if seat.hand == hand:
            return loaded
        if loaded.table.is_over:
            raise game_over()
        if seat.departure:
            raise left_game()
        if loaded.state.deliveries[seat.number]:
            raise Conflict("hand_fixed", _("A bowler's hand is fixed by their first ball of the game."))
        seat.hand = hand
        seat.save(update_fields=["hand"])
        publish(loaded)
        return loaded
