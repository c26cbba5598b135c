"""Reads a sheet of either shape into games, and names each fault by its row."""

import datetime
import re
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from decimal import Decimal

from leagues.files.dates import DateColumn, DateOrder, TwoWays
from leagues.files.faults import Fault, Row, UnreadableFile
from leagues.files.score_rows import ScoreRow, find_score_rows
from leagues.files.tabs import read_tabs
from leagues.marks import Mark, read_mark

COUNT = re.compile(r"(?:week|wk|w|game|gm|g)?[ .#]*(\d{1,3})(?:st|nd|rd|th)?", re.IGNORECASE)
# Not 1,000 or 1.000, which may be a thousand.
FORMATTED = re.compile(r"(?!\d[.,]\d{3}$)\d{1,3}([.,]\d+)?(e\+?0?\d)?", re.IGNORECASE)
SPREADSHEET_ERROR = re.compile(r"#(N/A|[A-Z/0]+[!?])|Err:\d+")
VACANT = {"", "vacant", "vacancy"}


@dataclass(frozen=True, slots=True)
class SheetGame:
    """`entry` and `position` come from an exported file, where they tell namesakes and vacancies apart."""

    row: Row
    bowler: str
    team: str
    week: int | None
    date: datetime.date | None
    number: int
    mark: Mark
    entry: str
    position: int | None

    @property
    def is_bare_zero(self) -> bool:
        return self.mark.kind == "bowled" and self.mark.score == 0

    @property
    def is_nobodys(self) -> bool:
        return not self.entry and self.bowler.casefold() in VACANT


@dataclass(slots=True)
class Reading:
    games: list[SheetGame] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    needs_date_order: bool = False


def read_sheet(content: bytes, file_name: str, *, most: int, date_order: DateOrder | None = None) -> Reading:
    """`most` is the score of a perfect game."""
    rows, faults = find_score_rows(read_tabs(content, file_name))
    if not rows:
        raise UnreadableFile("This file has no scores under its header.")
    reading = Reading(faults=faults)
    dates = DateColumn(map(date_text, rows), date_order)
    for scored in rows:
        try:
            reading.games += games_of(scored, dates, most)
        except ValueError as fault:
            reading.faults.append(Fault(scored.row, str(fault)))
            reading.needs_date_order |= isinstance(fault, TwoWays)
    return reading


def date_text(scored: ScoreRow) -> str:
    """Some sheets name each week by its date."""
    week = scored.cells.get("week", "")
    return scored.cells.get("date") or ("" if COUNT.fullmatch(whole(week)) else week)


def games_of(scored: ScoreRow, dates: DateColumn, most: int) -> list[SheetGame]:
    cells = scored.cells
    if not cells["bowler"] and all(text.isdecimal() and int(text) > most for _, text in scored.scores):
        return []  # a total with no label
    if SPREADSHEET_ERROR.fullmatch(cells["bowler"]):
        raise ValueError(f"“{cells['bowler']}” is a spreadsheet's error, not a bowler.")
    marks = [(count(game, "game"), mark) for game, text in scored.scores if (mark := mark_of(text, most))]
    if not cells["bowler"] and any(mark.kind != "vacancy" for _, mark in marks):
        raise ValueError("These scores have no bowler.")
    week = count(cells["week"], "week") if COUNT.fullmatch(whole(cells.get("week", ""))) else None
    day = dates.read(date_text(scored)) if date_text(scored) else None
    if not (week or day) and {"week", "date"} & cells.keys():
        raise ValueError("These scores have no week or date.")
    position = count(cells["position"], "lineup") if cells.get("position") else None
    team, entry = cells.get("team", ""), cells.get("entry", "")
    return [
        SheetGame(scored.row, cells["bowler"], team, week, day, number, mark, entry, position)
        for number, mark in marks
    ]


def whole(text: str) -> str:
    """150 for a spreadsheet's 150.0 or 1.5E+02. Any other text is left as it is."""
    if FORMATTED.fullmatch(text) and (number := Decimal(text.replace(",", "."))) == int(number):
        return str(int(number))
    return text


def count(text: str, of: str) -> int:
    match = COUNT.fullmatch(whole(text))
    if not match or not int(match[1]):
        raise ValueError(f"“{text}” is not a {of} number." if text else f"This score has no {of} number.")
    return int(match[1])


def mark_of(text: str, most: int) -> Mark | None:
    mark = read_mark(whole(text))
    if mark and (mark.score or 0) > most:
        raise ValueError(f"{mark.score} is more than a perfect game, {most}.")
    return mark


def as_written(game: SheetGame) -> Hashable:
    return game.bowler.casefold(), game.team.casefold(), game.entry, game.week or game.date


def doubled(
    games: Iterable[SheetGame], series_of: Callable[[SheetGame], Hashable] = as_written
) -> set[Fault]:
    """A fault for each row that gives a game which an earlier row gave. A team may have several vacancies."""
    first_rows: dict[Hashable, Row] = {}
    return {
        Fault(game.row, f"{game.bowler} is in this week twice (see {str(first).replace('Row', 'row')}).")
        for game in games
        if not game.is_nobodys
        and (first := first_rows.setdefault((series_of(game), game.number), game.row)) != game.row
    }
