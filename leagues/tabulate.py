"""The weekly sheet in plain cells, for export."""

from fractions import Fraction
from typing import NamedTuple

from django.utils.translation import gettext as _

from leagues.models import League
from leagues.sheet.bowlers import bowlers_table, honours_tables
from leagues.sheet.edition import Edition
from leagues.sheet.results import recaps
from leagues.sheet.standings import champion_table, next_week_table, standings_tables
from leagues.sheet.tables import Cell, Table, row

PlainCell = str | int | float | None


class PlainTable(NamedTuple):
    title: str
    header: list[str]
    rows: list[list[PlainCell]]


def _plain(cell: Cell) -> PlainCell:
    if isinstance(cell.value, Fraction):
        return int(cell.value) if cell.value.denominator == 1 else float(cell.value)
    return cell.value


def _flatten(table: Table) -> PlainTable:
    """A star would turn a number into text, so provisional points are marked in a column of their own."""
    rows = [[_plain(cell) for cell in line.cells] for line in table.rows]
    marks = [_("yes") if any(cell.is_provisional for cell in line.cells) else None for line in table.rows]
    if not any(marks):
        return PlainTable(table.title, table.header, rows)
    marked = [[*line, mark] for line, mark in zip(rows, marks, strict=True)]
    return PlainTable(table.title, [*table.header, _("Provisional")], marked)


def _results(sheet: Edition) -> Table | None:
    sides = [(number, side) for number, recap in enumerate(recaps(sheet), 1) for side in recap.sides]
    if not sides:
        return None
    rows = [row(number, side.title, *line.cells) for number, side in sides for line in side.rows]
    return Table(_("Week %d results") % sheet.number, [_("Match"), _("Team"), *sides[0][1].header], rows)


def tables_of(league: League, through_week: int | None = None, public: bool = False) -> list[PlainTable]:
    sheet = Edition(league, through_week, public=public)
    weekly = [_results(sheet), next_week_table(sheet, keep_columns=True)]
    tables = [
        *standings_tables(sheet),
        *weekly,
        bowlers_table(sheet),
        *honours_tables(sheet),
        champion_table(sheet),
    ]
    return [_flatten(table) for table in tables if table]
