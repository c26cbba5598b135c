"""Writes a tournament's entries and qualifying games as a table that the import reads back."""

from games.core.spreadsheets.writing import Rows, Value
from leagues.tournaments.loading import LoadedTournament
from leagues.tournaments.organizing.spreadsheets.reading import AVERAGE, BOWLER, WITHDRAWN, game_column

WORKED_OUT = ("Handicap", "Scratch", "Total", "Qualified", "Finished")


def entry_rows(loaded: LoadedTournament) -> Rows:
    """The rows are in the order of entry, which settles a complete tie, so an import keeps that too."""
    games = [game_column(number).heading for number in loaded.game_numbers]
    rows: list[list[Value]] = [[BOWLER.heading, AVERAGE.heading, *games, *WORKED_OUT, WITHDRAWN.heading]]
    ranks = {block.entry: rank for rank, block in enumerate(loaded.standings, start=1)}
    for pk, entry in loaded.entries.items():
        block = loaded.block_of(pk)
        totals = (block.scratch, block.total) if block.has_bowled else (None, None)
        figures = (block.handicap, *totals, ranks.get(pk), loaded.places.get(pk))
        rows.append([entry.name, entry.average, *block.games, *figures, "yes" if entry.withdrawal else None])
    return rows
