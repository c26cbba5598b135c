import pytest

from leagues.scoring.marks import read_mark


@pytest.mark.parametrize(
    ("cell", "mark"),
    [
        ("187", ("bowled", 187)),
        ("0", ("bowled", 0)),
        (" A159 ", ("absentee", 159)),
        ("b", ("absentee", None)),
        ("v120", ("vacancy", 120)),
        ("i168", ("unfinished", 168)),
        (" ", None),
    ],
)
def test_a_cell_is_read_as_a_secretary_means_it(cell, mark):
    assert read_mark(cell) == mark


@pytest.mark.parametrize("cell", ["i", "-5", "18.5", "1 87", "x", "²", "9" * 5000])
def test_anything_else_is_not_a_score(cell):
    with pytest.raises(ValueError, match="not a score"):
        read_mark(cell)
