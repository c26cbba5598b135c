"""Where the button that starts a tour stop or the daily open leads."""

from games.core.errors import Conflict
from games.players.models import Player
from games.tables.models import Table
from leagues.tournaments.actions.bowling import bowl
from leagues.tournaments.models import Tournament
from physics import Hand


def table_or_board(player: Player, tournament: Tournament, hand: Hand) -> Table | Tournament:
    """Give the player's table. If they have nothing to bowl now, the tournament's own page says why."""
    try:
        return bowl(player, tournament.id, hand)
    except Conflict as refusal:
        if refusal.code == "too_many_tables":
            raise
        return tournament
