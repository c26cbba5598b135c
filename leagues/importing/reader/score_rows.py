"""Picks the rows that hold scores out of titles, headers, blanks and totals."""

import re
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from leagues.importing.reader.errors import RowError, RowLocation
from leagues.importing.reader.headers import FlagColumn, Header, read_header
from leagues.importing.reader.layout import NO_HEADINGS, ColumnLayout, UnknownColumns
from leagues.importing.reader.tabs import Tabs
from leagues.importing.reader.titles import WeekTitle, title_among, title_under, week_title
from leagues.importing.reader.words import DASHES

SUMS = r"(sub-?)?totals?|sum|averages?|avg|handicap|hdcp|hcp|series|scratch|points|pts|pins|pinfall"
TOTAL = re.compile(
    rf"((team( \w)?|grand|league|week|game|match|bonus|with|w|{SUMS}|\d+)\W+){{0,3}}({SUMS})"
    r"(\W+(won|lost|scores?|games?|\d+))?\W*|(team|games?)\W+(won|lost)\W*"
    r"|.*\btotals?\W*|totals? (for|of|week|team)\b.*",
    re.IGNORECASE,
)
# Won is a name too, so these are totals only beside figures too small to be games.
RESULT = re.compile(r"(won|wins?|lost|loss(es)?|result|w\W?l|w[io]n\W+los[st])\W*", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class ScoreRow:
    """`cells` is by column name. `scores` pairs each game's number with its score, both as written."""

    row: RowLocation
    cells: dict[str, str]
    scores: list[tuple[str, str]]
    flags: dict[FlagColumn, str]
    title_date: str

    @property
    def written(self) -> list[tuple[str, str]]:
        return [(game, text) for game, text in self.scores if text.strip(DASHES)]


@dataclass(slots=True)
class Found:
    """`unread` names the columns, totals and tabs that were passed over, so that a preview can list them."""

    rows: list[ScoreRow] = field(default_factory=list)
    faults: list[RowError] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)


def find_score_rows(tabs: Tabs, layout: ColumnLayout) -> Found:
    """The rows include those of bowlers with no scores, whose week, team or flags may still matter."""
    if not layout.header:
        raise UnknownColumns(layout)
    found = Found()
    for tab, rows in tabs.items():
        read_tab(found, tab, rows, layout, is_alone=len(tabs) == 1)
    for column in "week", "date", "team":
        carry_down(found.rows, column)
    carry_down([scored for scored in found.rows if scored.cells.get("game")], "bowler")
    found.unread = list(dict.fromkeys(found.unread))
    return found


def read_tab(found: Found, tab: str, rows: list[list[str]], layout: ColumnLayout, *, is_alone: bool) -> None:
    header, title = None, week_title([tab])
    if layout.heading_row == NO_HEADINGS and (header := layout.header):
        found.faults += [RowError(RowLocation("" if is_alone else tab, 1), fault) for fault in header.doubled]
    for number, cells in enumerate(rows, start=1):
        row = RowLocation("" if is_alone else tab, number)
        if new_header := layout.header if layout.is_heading_row(cells) else read_header(cells):
            header = new_header
            found.faults += [RowError(row, fault) for fault in header.doubled]
            found.unread += header.unread
            title = title_among(header) or title
        elif mention := title_under(header, cells) if header else week_title(cells):
            if not mention.replaces(title):
                found.unread.append(" ".join(filter(None, cells)))
                continue
            title = mention
            if header:
                found.rows.append(ScoreRow(row, {"week": title.week, "bowler": ""}, [], {}, ""))
        elif header:
            take_row(found, score_row(row, cells, header, title), cells)
    if not header and any(map(any, rows)):
        found.unread.append(tab)


def score_row(row: RowLocation, cells: list[str], header: Header, title: WeekTitle | None) -> ScoreRow:
    named = header.name_cells(cells)
    is_titled = title and "week" not in named and (title.is_bare or "date" not in named)
    if title and is_titled:
        named["week"] = title.week
    scores = [(str(number), cells[index]) for number, index in header.games.items()]
    flags = {column: cells[column.at] for column in header.flags}
    title_date = title.date if title and is_titled else ""
    return ScoreRow(row, named, scores or [(named["game"], named["score"])], flags, title_date)


def take_row(found: Found, scored: ScoreRow, cells: list[str]) -> None:
    if label := total_label(scored, cells):
        found.unread += [label] if scored.written else []
    elif scored.written or scored.cells["bowler"] or scored.cells.get("team"):
        found.rows.append(scored)


def total_label(scored: ScoreRow, cells: list[str]) -> str | None:
    named = scored.cells
    if named.get("entry"):
        return None
    # Only beside no bowler does a team's name mark a total: a team may be called Grand Total.
    labels = (
        [named.get(name, "") for name in ("bowler", "week", "date", "game")] if named["bowler"] else cells
    )
    has_games = any(re.search(r"[3-9]\d|\d{3}", text) for _game, text in scored.scores)
    for label in filter(None, labels):
        own = label.casefold().removeprefix(f"{named.get('team', '').casefold()} ")
        if TOTAL.fullmatch(own) or (RESULT.fullmatch(own) and not has_games):
            return label
    return None


def carry_down(rows: list[ScoreRow], column: str) -> None:
    """Fills the blanks of a column that gives each value only at the top of its rows, as merged cells do."""
    filled = (scored for scored in rows if scored.cells.get(column))
    runs = groupby(filled, lambda scored: scored.cells[column])
    if all(sum(bool(scored.written) for scored in run) <= 1 for _value, run in runs):
        for above, below in pairwise(scored.cells for scored in rows if column in scored.cells):
            if not below[column] and (column == "week" or above.get("week") == below.get("week")):
                below[column] = above[column]
