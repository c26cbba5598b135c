"""The qualifying board, as `tournaments/board.html` draws it."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from games.players.models import Player
from leagues.tournaments.actions.entering import MAX_ENTRIES
from leagues.tournaments.display.cells import Cells, ShownBowler, ShownScore
from leagues.tournaments.loading import LoadedTournament
from leagues.tournaments.models import Entry


@dataclass(frozen=True, slots=True)
class ShownRow:
    """One bowler's line. Its numbers are text, which a template writes several times as fast."""

    key: str
    place: str
    bowler: ShownBowler
    games: list[ShownScore]
    handicap: str
    total: str
    note: str
    is_last_in_cut: bool


@dataclass(frozen=True, slots=True)
class Board:
    rows: list[ShownRow]
    # Those who have not bowled, or who left during qualifying.
    unranked: list[ShownRow]
    game_numbers: range
    has_handicap: bool
    # The daily open takes more entries than a board shows.
    left_off: int

    @property
    def columns(self) -> int:
        """Count the games, and the place, name, total and any handicap."""
        return len(self.game_numbers) + 3 + self.has_handicap


def board_of(loaded: LoadedTournament, viewer: Player | None) -> Board:
    cells, own, cut = Cells(viewer), loaded.entry_of(viewer), loaded.tournament.cut
    places = loaded.qualifying_places
    # The reason stays private, since it may be an admin's mark.
    withdrawn_note = _("withdrawn")

    def row(entry: Entry) -> ShownRow:
        scores, place = loaded.scores_of(entry.pk), places.get(entry.pk, 0)
        return ShownRow(
            key=str(entry.pk),
            place=str(place or ""),
            bowler=cells.bowler(entry),
            games=[cells.score(scores.get(number)) for number in loaded.game_numbers],
            handicap=str(loaded.handicap_of(entry.pk)),
            total=str(loaded.standings[place - 1].total) if place else "",
            note=withdrawn_note if entry.withdrawal else "",
            is_last_in_cut=0 < place == cut < len(loaded.standings),
        )

    others = [pk for pk in loaded.entries if pk not in places]
    shown = set([*places, *others][:MAX_ENTRIES]) | ({own.pk} if own else set())
    return Board(
        rows=[row(loaded.entries[pk]) for pk in places if pk in shown],
        unranked=[row(loaded.entries[pk]) for pk in others if pk in shown],
        game_numbers=loaded.game_numbers,
        has_handicap=loaded.tournament.handicap_percent > 0,
        left_off=len(loaded.entries) - len(shown),
    )
