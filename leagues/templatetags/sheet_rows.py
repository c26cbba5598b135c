"""A big league's sheet has thousands of cells: too many to take each through the template engine."""

from html import escape

from django import template
from django.utils.safestring import SafeString

from leagues.sheet.tables import SheetRow, SheetTable

register = template.Library()


def _cells(row: SheetRow, words: tuple[int, ...]) -> str:
    """Escapes every text and address. Of a row's links to its working, only the name is a tab stop."""
    cells, working = [], escape(row.working)
    for column, cell in enumerate(row.cells):
        text, names_row = escape(cell.text) + "*" * cell.is_provisional, column == words[0]
        if cell.replay:
            text = f'<a class="replay" href="{escape(cell.replay)}">{text}</a>'
        elif text and working and (names_row or column not in words):
            stop = "" if names_row else ' tabindex="-1"'
            text = f'<a class="figure" href="{working}"{stop}>{text}</a>'
        if names_row:
            cells.append(f'<th scope="row" role="rowheader">{text}</th>')
        else:
            kind = ' class="words"' if column in words else ""
            cells.append(f'<td role="cell"{kind}>{text}</td>')
    return "".join(cells)


@register.simple_tag
def sheet_rows(table: SheetTable) -> SafeString:
    openings = {True: '<tr role="row" class="total">', False: '<tr role="row">'}
    return SafeString(
        "".join(f"{openings[row.is_total]}{_cells(row, table.words)}</tr>" for row in table.rows)
    )
