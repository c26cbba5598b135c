"""The weekly sheet in plain cells, for export."""

from fractions import Fraction
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.core.spreadsheets.writing import Rows
from leagues.models import Game, League
from leagues.scores.lineups import stored_lineups
from leagues.scoring.marks import Mark
from leagues.sheet.bowlers import bowlers_table, honours_tables
from leagues.sheet.results import recaps
from leagues.sheet.standings import champion_table, next_week_table, standings_tables
from leagues.sheet.tables import Cell, SheetTable, row
from leagues.sheet.weekly import WeeklySheet

PlainCell = str | int | float | None


class PlainTable(NamedTuple):
    title: str
    header: list[str]
    rows: list[list[PlainCell]]


def _plain(cell: Cell) -> PlainCell:
    if isinstance(cell.value, Fraction):
        return int(cell.value) if cell.value.denominator == 1 else float(cell.value)
    return cell.value


def _flatten(table: SheetTable) -> PlainTable:
    """A star would turn a number into text, so provisional points are marked in a column of their own."""
    rows = [[_plain(cell) for cell in line.cells] for line in table.rows]
    marks = [_("yes") if any(cell.is_provisional for cell in line.cells) else None for line in table.rows]
    if not any(marks):
        return PlainTable(table.title, table.header, rows)
    marked = [[*line, mark] for line, mark in zip(rows, marks, strict=True)]
    return PlainTable(table.title, [*table.header, _("Provisional")], marked)


def _results(sheet: WeeklySheet) -> SheetTable | None:
    sides = [(number, side) for number, recap in enumerate(recaps(sheet), 1) for side in recap.sides]
    if not sides:
        return None
    rows = [row(number, side.title, *line.cells) for number, side in sides for line in side.rows]
    return SheetTable(_("Week %d results") % sheet.number, [_("Match"), _("Team"), *sides[0][1].header], rows)


def export_tables(league: League, through_week: int | None = None, public: bool = False) -> list[PlainTable]:
    sheet = WeeklySheet(league, through_week, public=public)
    weekly = [_results(sheet), next_week_table(sheet, keep_columns=True)]
    tables = [
        *standings_tables(sheet),
        *weekly,
        bowlers_table(sheet),
        *honours_tables(sheet),
        champion_table(sheet),
    ]
    return [_flatten(table) for table in tables if table]


def score_rows(league: League, week_number: int | None = None) -> Rows:
    """Not translated: the reader knows these headings."""
    numbers = range(1, league.games_a_series + 1)
    teams = dict(league.teams.values_list("id", "name"))
    bowlers = dict(league.bowlers.values_list("id", "name"))
    weeks = league.weeks.all() if week_number is None else league.weeks.filter(number=week_number)
    return [
        [
            "Week",
            "Date",
            "Team",
            "Lineup",
            "Bowler",
            "League entry",
            *(f"Game {number}" for number in numbers),
        ],
        *(
            [
                week.number,
                week.date.isoformat(),
                teams[place.team_id],
                place.position,
                bowlers[entry.bowler_id] if entry.bowler_id else "Vacant",
                entry.bowler_id,
                *(cell_of(entry.games.get(number)) for number in numbers),
            ]
            for week in weeks
            for place, entry in sorted(stored_lineups(week).items())
        ),
    ]


def cell_of(mark: Mark | None) -> str | int | None:
    if mark is None or mark.kind == Game.Kind.IN_PLAY:
        return None
    if mark.kind == Game.Kind.ABANDONED:
        return str(Mark(Game.Kind.UNFINISHED, mark.score))
    return mark.score if mark.kind == Game.Kind.BOWLED else str(mark)
