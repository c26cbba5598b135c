"""The short boards on the daily open's page."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from games.players.models import Player
from leagues.tournaments.daily.days import DailyOpen
from leagues.tournaments.loading import LoadedTournament
from leagues.tournaments.models import Entry, Stage, Tournament

LEADERS = 5


class ShortRow(NamedTuple):
    place: int
    entry: Entry
    total: int
    games: int
    is_in_play: bool


@dataclass(frozen=True, slots=True)
class ShortBoard:
    """The leaders of one open, followed by the reader if they are further down."""

    tournament: Tournament
    rows: list[ShortRow]
    ranked: int
    own: ShortRow | None
    # The reader's entry, even if they have withdrawn or have yet to bowl.
    entry: Entry | None
    has_games_left: bool

    @classmethod
    def of(cls, daily: DailyOpen, reader: Player | None) -> Self | None:
        """Give None if nobody entered, or if it was called off because nobody bowled."""
        tournament = daily.stored()
        if tournament is None or tournament.stage == Stage.CALLED_OFF:
            return None
        loaded = LoadedTournament(tournament)
        rows = [_row(loaded, pk, place) for pk, place in loaded.qualifying_places.items()]
        entry = loaded.entry_of(reader)
        own = next((row for row in rows if row.entry == entry), None)
        return cls(
            tournament,
            rows=[row for row in rows if row == own or _is_leader(row)],
            ranked=len(rows),
            own=own,
            entry=entry,
            has_games_left=entry is not None and loaded.has_games_left(entry.pk),
        )


def _row(loaded: LoadedTournament, entry_id: int, place: int) -> ShortRow:
    total, games = loaded.block_of(entry_id).total, len(loaded.scores_of(entry_id))
    return ShortRow(place, loaded.entries[entry_id], total, games, entry_id in loaded.in_play)


def _is_leader(row: ShortRow) -> bool:
    """A player who was marked after an open finished keeps their place in it, but is not shown off."""
    return row.place <= LEADERS and not (row.entry.player and row.entry.player.is_marked)
