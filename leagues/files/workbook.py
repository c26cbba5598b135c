"""A program that turns the workbook on its input into JSON: each visible tab's rows of text.

It is a process of its own because calamine sets aside memory for every cell between a tab's corners, and
aborts if it cannot: one stray cell in the far corner of a small file would take the whole site down.
"""

import io
import json
import resource
import sys
from datetime import datetime

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from leagues.files.error_cells import with_errors_as_text, write_in_xls_errors
from leagues.files.limits import MAX_CELL_LENGTH, MAX_COLUMNS, MAX_ROWS, MAX_WORKBOOK_MEMORY_BYTES


def text_of(cell: object) -> str:
    return str(cell.date() if isinstance(cell, datetime) else cell).removesuffix(".0")[: MAX_CELL_LENGTH + 1]


def rows_of(tab: CalamineSheet) -> list[list[str]]:
    """Stops one past each limit, which is enough for the caller to refuse."""
    rows = tab.to_python(skip_empty_area=False, nrows=MAX_ROWS + 1)
    return [[text_of(cell) for cell in row[: MAX_COLUMNS + 1]] for row in rows]


def main() -> None:
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (MAX_WORKBOOK_MEMORY_BYTES, MAX_WORKBOOK_MEMORY_BYTES))
    content = sys.stdin.buffer.read()
    is_xls = not content.startswith(b"PK")
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(content) if is_xls else with_errors_as_text(content))
    tabs = {
        tab.name: rows_of(workbook.get_sheet_by_name(tab.name))
        for tab in workbook.sheets_metadata
        if tab.visible == SheetVisibleEnum.Visible and tab.typ == SheetTypeEnum.WorkSheet
    }
    if is_xls:
        write_in_xls_errors(content, tabs)
    sys.stdout.write(json.dumps(tabs))


if __name__ == "__main__":
    main()
