"""Picks the rows that hold scores out of titles, headers, blanks and totals."""

import re
from dataclasses import dataclass
from itertools import pairwise

from leagues.files.faults import Fault, Row, UnreadableFile
from leagues.files.headers import Header, cell_at, read_header
from leagues.files.tabs import Tabs

SUMS = r"(sub-?)?totals?|sum|averages?|avg|handicap|hdcp|hcp|series"
TOTAL = re.compile(
    rf"((team|grand|league|scratch|week|game|with|{SUMS}|\d+)\W+){{0,3}}({SUMS})(\W+(pins|scratch|\d+))?\W*"
    r"|.*\btotals?\W*|totals? (for|of|week|team)\b.*",
    re.IGNORECASE,
)
WEEK_TITLE = re.compile(r"(week|wk)\W*\d+", re.IGNORECASE)
NO_HEADER = (
    "No row of this file heads the columns. It needs Bowler, then Game 1, Game 2 and so on; "
    "or Bowler, Game and Score. Week or Date says when."
)


@dataclass(frozen=True, slots=True)
class ScoreRow:
    """`cells` is by column name. `scores` pairs each game's number with its score, both as written."""

    row: Row
    cells: dict[str, str]
    scores: list[tuple[str, str]]


def find_score_rows(tabs: Tabs) -> tuple[list[ScoreRow], list[Fault]]:
    found: list[ScoreRow] = []
    faults: list[Fault] = []
    has_header = False
    for tab, rows in tabs.items():
        header, week_title = None, tab if WEEK_TITLE.fullmatch(tab) else None
        for number, cells in enumerate(rows, start=1):
            row = Row(tab if len(tabs) > 1 else "", number)
            if new_header := read_header(cells):
                header, has_header = new_header, True
                faults += [Fault(row, f"Two columns are headed “{name}”.") for name in header.doubled]
            elif WEEK_TITLE.fullmatch("".join(cells)) and sum(map(bool, cells)) == 1:
                week_title = "".join(cells)
            elif header and (scored := score_row(row, cells, header, week_title)):
                found.append(scored)
    if not has_header:
        raise UnreadableFile(NO_HEADER)
    for column in "week", "date", "team":
        carry_down(found, column)
    carry_down([scored for scored in found if scored.cells.get("game")], "bowler")
    return found, faults


def score_row(row: Row, cells: list[str], header: Header, week_title: str | None) -> ScoreRow | None:
    named = header.name_cells(cells)
    if {"first", "last"} <= named.keys():
        named["bowler"] = f"{named['first']} {named['last']}".strip() or named.get("bowler", "")
    if week_title:
        named.setdefault("week", week_title)
    scores = [(str(number), cell_at(cells, index)) for number, index in sorted(header.games.items())]
    written = [
        (game, text) for game, text in scores or [(named["game"], named["score"])] if text.strip("-\u2013—")
    ]
    # Only beside no bowler does a team's name mark a total: a team may be called Grand Total.
    labels = (
        [named.get(name, "") for name in ("bowler", "week", "date", "game")] if named["bowler"] else cells
    )
    is_total = not named.get("entry") and any(map(TOTAL.fullmatch, labels))
    return ScoreRow(row, named, written) if written and not is_total else None


def carry_down(rows: list[ScoreRow], column: str) -> None:
    """Fills the blanks of a column that gives each value only at the top of its rows, as merged cells do."""
    cells = [scored.cells for scored in rows if column in scored.cells]
    if all(above != below for above, below in pairwise(row[column] for row in cells if row[column])):
        for above, below in pairwise(cells):
            if not below[column] and (column == "week" or above.get("week") == below.get("week")):
                below[column] = above[column]
