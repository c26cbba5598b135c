import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from games.core.spreadsheets.records import Records
from games.core.spreadsheets.tabs import read_tabs
from leagues.corrections.actions import APPROVED, ASK, Approval
from leagues.tournaments.organizing.actions.entries import remove_entry
from leagues.tournaments.organizing.spreadsheets.importing import import_entries
from leagues.tournaments.organizing.spreadsheets.reading import COLUMNS
from tests.leagues.tournaments.organizing.steps import at_alley, board, id_of


def upload(tournament, content, approval=APPROVED, answers=None, name="scores.csv"):
    records = Records(read_tabs(content if isinstance(content, bytes) else content.encode(), name), COLUMNS)
    return import_entries(tournament.organizer, tournament.id, records, approval, answers or {})


def test_a_preview_saves_nothing_and_its_approval_saves_once(boss):
    tournament = at_alley(boss, {"Ann Lee": 200}, games=2, handicap_percent=100, handicap_basis=200)
    sheet = 'Club night\nName,Avg,G1,G2,Total\n"LEE, Ann",,,150,350\nBob,180.6,140,DNB,140\n'
    shown = upload(tournament, sheet, ASK)
    assert shown.changes == ["Ann Lee, game 2: 150", "Bob is added, with average 180.", "Bob, game 1: 140"]
    assert board(tournament) == [("Ann Lee", 200)]
    assert upload(tournament, sheet, Approval(fingerprint=shown.fingerprint)).is_saved
    assert board(tournament) == [("Ann Lee", 350), ("Bob", 160)]
    assert upload(tournament, sheet).changes == []
    assert not tournament.amendments.exists()


def test_a_like_name_is_asked_about_and_a_changed_score_is_listed(boss):
    tournament = at_alley(boss, {"Ann Lee": 200})
    (question,) = upload(tournament, "Bowler,Score\nAnne Lee,190").questions
    answers = {question.key: id_of(tournament, "Ann Lee")}
    assert upload(tournament, "Bowler,Score\nAnne Lee,190", answers=answers).is_saved
    assert tournament.amendments.get().changes == ["Ann Lee, game 1: 200 → 190"]


@pytest.mark.parametrize(
    ("rows", "error"),
    [
        ("Bob,150,301,", "Row 3: Bob cannot have bowled 301: the most is 300."),
        ("Bob,150,140,130", "Row 3: Bob has a game 2, but qualifying ends with game 1."),
        ("ann,150,140,", "Row 3: ann is in row 2 too. If this is somebody else, add an initial."),
        ("Bob,400,140,", "Row 3: Average: “400” is not from 0 to 300."),
        (",150,140,", "Row 3: Name the bowler, in a column with the heading “Bowler”."),
    ],
)
def test_one_bad_row_saves_none(boss, rows, error):
    tournament = at_alley(boss, {})
    assert upload(tournament, f"Bowler,Average,Game 1,Game 2\nAnn,150,160,\n{rows}").errors == [error]
    assert not tournament.entries.exists()


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_an_export_imports_back_and_a_formula_stays_text(boss, desk, ending):
    scores = {"=SUM(A1)": 150, "Zoë, the elder": 150, "Gone": 200, "Late": None}
    tournament, copy = at_alley(boss, scores), at_alley(boss, {})
    remove_entry(boss, tournament.id, id_of(tournament, "Gone"), APPROVED)
    content = desk.get(f"/tournaments/{tournament.id}/scores.{ending}").content
    assert b"\n=SUM" not in content
    assert upload(tournament, content, name=f"a.{ending}").changes == []
    upload(copy, content, name=f"a.{ending}")
    assert [entry.name for entry in copy.entries.all()] == list(scores)
    assert board(copy) == [("=SUM(A1)", 150), ("Zoë, the elder", 150)]


def test_a_file_may_be_larger_than_other_requests(boss, desk):
    rows = "".join(f"Bowler {number},150,{'x' * 4000}\n" for number in range(20))
    file = SimpleUploadedFile("a.csv", f"Bowler,Game 1,Notes\n{rows}".encode())
    preview = desk.post(f"/tournaments/{at_alley(boss, {}).id}/import", {"spreadsheet": file})
    assert "Bowler 19, game 1: 150" in preview.text


def test_the_command_reads_a_row_for_each_game(tmp_path):
    (file := tmp_path / "a.csv").write_text("First;Last;Game;Score\nAnn;Lee;1;150\nAnn;Lee;3;170\n")
    assert call_command("read_entries", file) == "Ann Lee, no average: 150 - 170"
