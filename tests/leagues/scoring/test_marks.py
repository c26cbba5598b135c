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


def test_a_mark_is_stored_without_a_score_that_the_league_works_out():
    stored = [str(read_mark(cell).as_stored()) for cell in ("187", "b159", "v120", "i168")]
    assert stored == ["187", "a", "v", "i168"]
