"""Calamine reads a cell such as #DIV/0! as empty, which on a score sheet would mean no game."""

import io
import re
import zipfile

import xlrd

EXCEL_ERROR = re.compile(rb"""(<(?:\w+:)?c\s[^<>]*?\bt=)["']e["']""")
# An OpenDocument error has an empty value, which hides the text that the cell shows.
EMPTY_VALUE = b' office:string-value=""'


def with_errors_as_text(content: bytes) -> io.BytesIO:
    """For the formats that are zipped XML."""
    rewritten = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(rewritten, "w") as new:
        for name in old.namelist():
            new.writestr(name, EXCEL_ERROR.sub(rb'\1"str"', old.read(name)).replace(EMPTY_VALUE, b""))
    rewritten.seek(0)
    return rewritten


def write_in_xls_errors(content: bytes, tabs: dict[str, list[list[str]]]) -> None:
    workbook = xlrd.open_workbook(file_contents=content, logfile=io.StringIO(), ragged_rows=True)
    for name, rows in tabs.items():
        for cells, texts in zip(workbook.sheet_by_name(name).get_rows(), rows, strict=False):
            for column, cell in enumerate(cells[: len(texts)]):
                if cell.ctype == xlrd.XL_CELL_ERROR:
                    texts[column] = xlrd.error_text_from_code[int(cell.value)]
