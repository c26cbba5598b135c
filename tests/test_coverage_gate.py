import json

import pytest

from tests.support.coverage_gate import check

WHOLE = {"executed_lines": [1, 2], "missing_lines": [], "executed_branches": [], "missing_branches": []}
HALF_AN_IF = WHOLE | {"executed_branches": [[1, 2]], "missing_branches": [[1, 0]]}


@pytest.fixture
def report(tmp_path):
    path = tmp_path / "coverage.json"
    path.write_text(json.dumps({"files": {"rules/a.py": WHOLE, "rules_page/b.py": HALF_AN_IF}}))
    return path


def test_a_gate_counts_the_lines_and_branches_of_its_own_folders(report):
    check(report, "100", "rules")
    check(report, "75", "rules_page")
    with pytest.raises(SystemExit, match=r"b.py misses lines \[\] and branches \[\[1, 0\]\]"):
        check(report, "76", "rules_page")


def test_a_folder_that_was_not_measured_does_not_pass(report):
    with pytest.raises(SystemExit, match="Nothing in renamed"):
        check(report, "100", "rules", "renamed")
