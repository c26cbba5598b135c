"""Who bowls in a rematch. It waits for everybody but those who left a game that the others played on."""

from collections.abc import Mapping

from games.players.blocks import blocked_either_way
from games.players.models import Player
from games.tables.actions.seating import is_rated_between
from games.tables.loading import LoadedTable
from games.tables.models import Seat


def needed_players(loaded: LoadedTable) -> list[Player]:
    """List the players without whom there can be no rematch."""
    return [seat.player for seat in loaded.seats if seat.player and seat not in loaded.departures]


def may_be_rated(loaded: LoadedTable) -> bool:
    """Whether the rematch could be rated. It may be once a guest or a marked player has left."""
    stay_away = [seat for seat in loaded.departures if seat.player and not seat.player.can_be_rated]
    seats = [seat for seat in loaded.seats if seat not in stay_away]
    return is_rated_between(seats, is_solvable=loaded.table.is_solvable)


def rematch_seats(loaded: LoadedTable, hands: Mapping[int, str]) -> list[Seat] | None:
    """Return the unsaved seats of the rematch, or None if it must wait. Whoever bowled first now bowls last.

    `hands` has the hand of each player who has offered, by their id. A leaver gets a seat by offering.
    """
    players = needed_players(loaded)
    if any(player.pk not in hands for player in players):
        return None
    for leaver in (seat.player for seat in loaded.departures):
        if leaver and leaver.pk in hands and set(players).isdisjoint(blocked_either_way(leaver)):
            players.append(leaver)
    seats = [
        Seat(player=seat.player, hand=hands[seat.player.pk])
        if seat.player
        else Seat(bot=seat.bot, companion=seat.companion, hand=seat.hand)
        for seat in loaded.seats
        if seat.player is None or seat.player in players
    ]
    has_no_opponent = len(seats) == 1 < len(loaded.seats)
    return None if has_no_opponent else [*seats[1:], seats[0]]
