import io
import zipfile

import pytest
from openpyxl import Workbook

from tests.leagues.importing.reader.test_reading import SAMPLES, read, saved

HEADER = ["Week", "Bowler", "Game 1", "Game 2", "Average"]


def errors(content, name):
    return [str(error) for error in read(content, name).errors]


def workbook_with(row):
    workbook = Workbook()
    for cells in HEADER, [1, "Ann", 150, 162], row:
        workbook.active.append(cells)
    return saved(workbook)


@pytest.mark.parametrize(
    ("row", "error"),
    [
        ([1, "Bob", 140, "#DIV/0!"], "Row 3: '#DIV/0!' is not a score."),
        ([1, "#N/A", 140, 141], "Row 3: “#N/A” is a spreadsheet's error, not a bowler."),
    ],
)
def test_an_error_cell_is_named_by_its_row(row, error):
    assert errors(workbook_with(row), "scores.xlsx") == [error]


def test_an_error_in_a_column_that_is_not_read_does_no_harm():
    assert errors(workbook_with([1, "Bob", 140, 141, "#DIV/0!"]), "scores.xlsx") == []


def test_an_error_cell_of_an_old_workbook_is_named():
    content = (SAMPLES / "error_cell.xls").read_bytes()
    assert errors(content, "scores.xls") == ["Row 3: '#DIV/0!' is not a score."]


def test_an_error_cell_of_an_opendocument_sheet_is_named():
    score = b'office:value-type="string"><text:p>v120<'
    error = b'office:value-type="string" office:string-value=""><text:p>#REF!<'
    content = io.BytesIO()
    with zipfile.ZipFile(SAMPLES / "by_week.ods") as sound, zipfile.ZipFile(content, "w") as broken:
        for name in sound.namelist():
            broken.writestr(name, sound.read(name).replace(score, error, 1))
    (error,) = errors(content.getvalue(), "scores.ods")
    assert error.endswith(": '#REF!' is not a score.")
