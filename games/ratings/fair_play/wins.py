"""Whom a player's rated wins came from, as a bar for each opponent."""

from dataclasses import dataclass

from django.db.models import Sum

from games.players.models import Player
from games.ratings.models import Record
from games.tables.models import Ending, Seat

OPPONENTS_SHOWN = 10
# Under this, the page says that there are too few wins to judge by.
MIN_WINS = 5
LONGEST_BAR = 100


@dataclass(slots=True)
class Opponent:
    """One opponent's part in the player's latest rated games. Wins and losses are the player's."""

    player: Player
    wins: int = 0
    wins_by_leaving: int = 0
    losses: int = 0
    # Against anybody, ever.
    rated_games: int = 0
    bar: int = 0
    leaving_bar: int = 0


@dataclass(frozen=True, slots=True)
class Wins:
    total: int
    opponents: list[Opponent]

    @property
    def has_too_few(self) -> bool:
        return self.total < MIN_WINS


def wins_at(seats: list[Seat]) -> Wins:
    """Count a player's wins at these seats, and list the opponents who gave the most."""
    beaten = sorted((each for each in _opponents(seats) if each.wins), key=lambda each: -each.wins)
    shown, total = beaten[:OPPONENTS_SHOWN], sum(each.wins for each in beaten)
    records = Record.objects.filter(player__in=[each.player for each in shown])
    rated_games = dict(records.values_list("player").annotate(Sum("rated_games")))
    for each in shown:
        each.rated_games = rated_games.get(each.player.pk, 0)
        each.bar = round(LONGEST_BAR * each.wins / total)
        each.leaving_bar = round(LONGEST_BAR * each.wins_by_leaving / total)
    return Wins(total, shown)


def _opponents(seats: list[Seat]) -> list[Opponent]:
    opponents: dict[Player, Opponent] = {}
    for own in (seat for seat in seats if seat.table.is_rated):
        for other in own.table.seats.all():
            # As in the ratings, a game that ended early compares only a leaver with the rest.
            is_compared = own.table.ending == Ending.BOWLED or own.departure or other.departure
            if other.player and other != own and is_compared and own.place and other.place:
                opponent = opponents.setdefault(other.player, Opponent(other.player))
                opponent.wins += own.place < other.place
                opponent.wins_by_leaving += own.place < other.place and bool(other.departure)
                opponent.losses += own.place > other.place
    return list(opponents.values())
