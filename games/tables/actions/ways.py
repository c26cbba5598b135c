"""Changing whether a game is bowled by hand or by sliders."""

from django.utils.translation import gettext as _

from games.core.errors import Conflict
from games.players.models import Player
from games.releases import MAPPING_VERSION
from games.tables.access import game_over, own_seat
from games.tables.actions.lock import locked_table, publish
from games.tables.loading import LoadedTable
from games.tables.models import Source, Status


def choose_way(table_id: str, player: Player, *, by_hand: bool) -> LoadedTable:
    """Change the way of a casual game that has no other player, before any person's first ball."""
    with locked_table(table_id) as loaded:
        own_seat(loaded, player)
        table = loaded.table
        if table.by_hand == by_hand:
            return loaded
        if table.is_over:
            raise game_over()
        if table.source != Source.CASUAL or table.status == Status.WAITING or len(loaded.players) > 1:
            raise Conflict("way_fixed", _("Only a casual game with no other player can change its way."))
        if any(loaded.state.deliveries[seat.number] for seat in loaded.seats if seat.bot is None):
            raise Conflict("way_fixed", _("A game keeps its way once somebody has bowled."))
        table.by_hand, table.release_mapping = by_hand, MAPPING_VERSION if by_hand else None
        table.save(update_fields=["by_hand", "release_mapping"])
        publish(loaded)
        return loaded
