"""Writes a tournament as tables: its entries and qualifying games, which import back, and its matches."""

from games.core.spreadsheets.writing import Rows, Value
from leagues.tournaments.loading import LoadedTournament
from leagues.tournaments.organizing.sheets import match_boxes
from leagues.tournaments.organizing.spreadsheets.reading import AVERAGE, BOWLER, WITHDRAWN, game_column

WORKED_OUT = ("Handicap", "Scratch", "Total", "Qualified", "Finished")
# The import knows none of these, so it cannot take a match for a qualifying game.
MATCH_HEADINGS = ("Match", "Round", "Seed", "Finalist", "Scratch", "Handicap", "Total", "Result", "Note")


def entry_rows(loaded: LoadedTournament) -> Rows:
    """The rows are in the order of entry, which settles a complete tie, so an import keeps that too."""
    games = [game_column(number).heading for number in loaded.game_numbers]
    rows: list[list[Value]] = [[BOWLER.heading, AVERAGE.heading, *games, *WORKED_OUT, WITHDRAWN.heading]]
    for pk, entry in loaded.entries.items():
        block = loaded.block_of(pk)
        totals = (block.scratch, block.total) if block.has_bowled else (None, None)
        figures = (block.handicap, *totals, loaded.qualifying_places.get(pk), loaded.places.get(pk))
        rows.append([entry.name, entry.average, *block.games, *figures, "yes" if entry.withdrawal else None])
    return rows


def match_rows(loaded: LoadedTournament) -> Rows:
    """Give a row for each bowler in each match, numbered as it is printed. A bye is no match."""
    rows: list[list[Value]] = [list(MATCH_HEADINGS)]
    for box in match_boxes(loaded):
        for line in box.lines:
            if box.number and line.name:
                result = ("won" if line.is_winner else "lost") if box.winner else None
                figures = (line.pins, line.handicap, line.total)
                rows.append([box.number, box.round_title, line.seed, line.name, *figures, result, line.note])
    return rows
