"""Reads a sheet of either shape into games, and names each fault by its row."""

import datetime
import re
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from games.core.spreadsheets.dates import DateColumn, DateOrder, TwoWays
from leagues.importing.reader.errors import RowError, RowLocation
from leagues.importing.reader.flags import Doubt, Flagged, Flags
from leagues.importing.reader.layout import ColumnChoices, ColumnLayout, UnknownColumns, find_layout
from leagues.importing.reader.score_rows import ScoreRow, find_score_rows
from leagues.importing.reader.tabs import read_tabs
from leagues.importing.reader.words import kind_named, mark_in, whole
from leagues.scoring.marks import DERIVED_KINDS, Mark

COUNT = re.compile(r"(?:week|wk|w|game|gm|g)?[ .#]*(\d{1,3})(?:st|nd|rd|th)?", re.IGNORECASE)
SPREADSHEET_ERROR = re.compile(r"#(N/A|[A-Z/0]+[!?])|Err:\d+", re.IGNORECASE)
REMARK = re.compile(r"(?P<name>.+?) ?(\(| - )(?P<remark>[^()]+)\)?")


@dataclass(frozen=True, slots=True)
class ParsedGame:
    """`entry` and `position` come from an exported file, where they tell namesakes and vacancies apart.

    `mark` cannot be relied on while there are `doubts`. `sub_for` names whom a substitute stood in for.
    """

    row: RowLocation
    bowler: str
    team: str
    week: int | None
    date: datetime.date | None
    number: int
    mark: Mark
    entry: str
    position: int | None
    doubts: tuple[Doubt, ...]
    is_sub: bool
    sub_for: str

    @property
    def is_bare_zero(self) -> bool:
        return self.mark.kind == "bowled" and self.mark.score == 0

    @property
    def is_nobodys(self) -> bool:
        return not self.entry and (not self.bowler or placeholder(self.bowler) == "vacancy")

    @property
    def is_unnamed_absentees(self) -> bool:
        return not self.entry and placeholder(self.bowler) == "absentee"


@dataclass(slots=True)
class ParsedSheet:
    """`unread` names the columns, totals and tabs that were passed over."""

    layout: ColumnLayout
    unread: list[str]
    faults: list[RowError]
    games: list[ParsedGame] = field(default_factory=list)
    needs_date_order: bool = False


def read_sheet(
    content: bytes,
    file_name: str,
    *,
    most: int,
    date_order: DateOrder | None = None,
    choices: ColumnChoices | None = None,
) -> ParsedSheet:
    """`most` is the score of a perfect game."""
    tabs = read_tabs(content, file_name)
    layout = find_layout(tabs, choices or ColumnChoices())
    found = find_score_rows(tabs, layout)
    reading = ParsedSheet(layout, found.unread, found.faults)
    reader = RowReader(found.rows, most, date_order)
    for scored in found.rows:
        try:
            reading.games += reader.games_of(scored)
        except ValueError as fault:
            reading.faults.append(RowError(scored.row, str(fault)))
            reading.needs_date_order |= isinstance(fault, TwoWays)
    if not (reading.games or reading.faults):
        raise UnknownColumns(layout, "This file has no scores under its header.")
    return reading


class RowReader:
    """Reads each row in the light of the whole sheet. A fault is a ValueError."""

    def __init__(self, rows: list[ScoreRow], most: int, date_order: DateOrder | None) -> None:
        self.most = most
        self.flags = Flags(rows)
        self.dates = DateColumn(map(date_text, rows), date_order)
        self.title_dates = DateColumn((scored.title_date for scored in rows), date_order)
        self.games_in_use = {game for scored in rows for game, _text in scored.written}

    def games_of(self, scored: ScoreRow) -> list[ParsedGame]:
        cells = scored.cells
        bowler, kind = (cells["bowler"], None) if cells.get("entry") else bowler_and_kind(cells["bowler"])
        if not bowler and scored.written and all(self.is_a_total(text) for _game, text in scored.written):
            return []
        games = [
            (number, game.mark, game) for number, game in self.flagged(scored, kind).items() if game.mark
        ]
        if not games:
            return []
        if SPREADSHEET_ERROR.fullmatch(bowler):
            raise ValueError(f"“{bowler}” is a spreadsheet's error, not a bowler.")
        if not bowler and any(mark.kind != "vacancy" for _number, mark, _game in games):
            raise ValueError("These scores have no bowler.")
        week, day = self.when(scored)
        position = count(cells["position"], "lineup") if cells.get("position") else None
        team, entry = cells.get("team", ""), cells.get("entry", "")
        return [
            ParsedGame(
                scored.row,
                bowler,
                team,
                week,
                day,
                number,
                mark,
                entry,
                position,
                game.doubts,
                game.is_sub,
                game.sub_for,
            )
            for number, mark, game in games
        ]

    def is_a_total(self, text: str) -> bool:
        return whole(text).isdecimal() and int(whole(text)) > self.most

    def flagged(self, scored: ScoreRow, kind: str | None) -> dict[int, Flagged]:
        """`kind` is what the bowler's cell says of the games. An empty cell may yet be flagged as absent."""
        marks = {}
        for game, text in scored.scores:
            mark = self.mark_of(text)
            if mark and kind and mark.kind == "bowled":
                mark = Mark(kind, mark.score)
            # A game's column that is empty all the way down is a spare, and nobody missed that game.
            is_due = COUNT.fullmatch(whole(game)) and (len(scored.scores) == 1 or self.is_in_use(game))
            if mark or is_due:
                marks[count(game, "game")] = mark
        return {number: self.flags.apply(scored, number, marks) for number in marks}

    def is_in_use(self, game: str) -> bool:
        return game in self.games_in_use or not self.games_in_use

    def mark_of(self, text: str) -> Mark | None:
        mark = mark_in(text)
        if mark and (mark.score or 0) > self.most:
            raise ValueError(f"{mark.score} is more than a perfect game, {self.most}.")
        return mark

    def when(self, scored: ScoreRow) -> tuple[int | None, datetime.date | None]:
        cells = scored.cells
        week = count(cells["week"], "week") if COUNT.fullmatch(whole(cells.get("week", ""))) else None
        text = date_text(scored)
        if text and not cells.get("date") and not self.dates.readings[text]:
            raise ValueError(f"“{text}” is not a week's number, or a whole date such as 2026-09-22.")
        day = self.dates.read(text) if text else None
        if not (week or day) and {"week", "date"} & cells.keys():
            raise ValueError("These scores have no week or date.")
        # The title's week says where the scores go, so a date beside it that reads two ways is left out.
        with suppress(ValueError):
            day = day or self.title_dates.read(scored.title_date)
        return week, day


def date_text(scored: ScoreRow) -> str:
    """Some sheets name each week by its date."""
    week = scored.cells.get("week", "")
    return scored.cells.get("date") or ("" if COUNT.fullmatch(whole(week)) else week)


def placeholder(name: str) -> str | None:
    """The kind of game that stands in for a name, as in “Vacant 2” or “Blind”."""
    kind = kind_named(name.rstrip("0123456789"))
    return kind if kind in DERIVED_KINDS else None


def bowler_and_kind(cell: str) -> tuple[str, str | None]:
    """Parts “Ann Lee (absent)” into the name and the kind of her games."""
    if (found := REMARK.fullmatch(cell)) and (kind := placeholder(found["remark"])):
        return found["name"], kind
    return cell, placeholder(cell)


def count(text: str, of: str) -> int:
    match = COUNT.fullmatch(whole(text))
    if not match or not int(match[1]):
        raise ValueError(f"“{text}” is not a {of} number." if text else f"This score has no {of} number.")
    return int(match[1])


def as_written(game: ParsedGame) -> Hashable:
    return game.bowler.casefold(), game.team.casefold(), game.entry, game.week or game.date


def duplicate_errors(
    games: Iterable[ParsedGame], series_of: Callable[[ParsedGame], Hashable] = as_written
) -> set[RowError]:
    """A fault for each row that gives a game which an earlier row gave. A team may have several vacancies."""
    first_rows: dict[Hashable, RowLocation] = {}
    return {
        RowError(game.row, f"{game.bowler} is in this week twice (see {str(first).replace('Row', 'row')}).")
        for game in games
        if not (game.is_nobodys or game.is_unnamed_absentees)
        and (first := first_rows.setdefault((series_of(game), game.number), game.row)) != game.row
    }
