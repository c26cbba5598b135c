import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from games.core.spreadsheets.errors import UnreadableFile
from games.core.spreadsheets.records import Records
from games.core.spreadsheets.tabs import read_tabs
from leagues.corrections.actions import APPROVED, ASK, Approval
from leagues.tournaments.organizing.actions.entries import remove_entry
from leagues.tournaments.organizing.actions.stages import close_qualifying
from leagues.tournaments.organizing.spreadsheets.importing import import_entries
from leagues.tournaments.organizing.spreadsheets.reading import COLUMNS
from tests.leagues.tournaments.organizing.steps import at_alley, board, id_of, previewed, type_match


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


def test_closing_warns_of_a_zero_that_earns_handicap(boss):
    tournament = at_alley(boss, {}, games=2, handicap_percent=100, handicap_basis=200)
    upload(tournament, "Name,Avg,G1,G2\nAnn,150,140,0\nBob,200,190,0\nCy,150,140,130")
    assert previewed(close_qualifying, boss, tournament.id).warnings == [
        "Ann has a game of 0, which earns handicap. If it was not bowled, empty it."
    ]


@pytest.mark.parametrize(
    ("heading", "bobs", "averages"),
    [
        ("Avg", "141", [None, None]),
        ("Entering average", "141", [165, 141]),
        ("Avg", "150", [165, 150]),
        ("League avg", "0", [165, None]),
    ],
)
def test_a_results_sheet_gives_only_real_bowlers_and_entering_averages(boss, heading, bobs, averages):
    tournament = at_alley(boss, {}, games=2)
    rows = f"Ann,160,171,165.5\nCUT LINE,,,\nBob,140,141,{bobs}\nHigh game,160,171,"
    assert upload(tournament, f"Name,Q1,Q2,{heading}\n{rows}").records.unread == ["CUT LINE", "High game"]
    assert board(tournament) == [("Ann", 331), ("Bob", 281)]
    assert [entry.average for entry in tournament.entries.all()] == averages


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


@pytest.mark.parametrize(
    "sheet",
    [
        "Name,Surname\nLeeann,Lee",
        "Name,First name\nLee,Leeann",
        "Name,Surname\nLeeann Lee,Lee",
        "Bowler,First,Last\nLeeann Lee,Annie,Lee",
    ],
)
def test_a_name_is_put_together_from_its_columns(boss, sheet):
    assert upload(at_alley(boss, {}), sheet).changes == ["Leeann Lee is added, with no average."]


def test_the_matches_download_with_their_roll_offs_and_are_never_read_as_qualifying(boss, desk):
    tournament = at_alley(boss, {"Ann": 200, "Bob": 190, "Cy": 180}, closed=True, finals="bracket")
    type_match(tournament, Bob=150, Cy=150)
    type_match(tournament, 2, Bob=8, Cy=9)
    content = desk.get(f"/tournaments/{tournament.id}/matches.csv").content
    assert content.decode("utf-8-sig").splitlines() == [
        "Match,Round,Seed,Finalist,Scratch,Handicap,Total,Result,Note",
        "1,Semifinals,2,Bob,150,,150,lost,Roll-off: 8",
        "1,Semifinals,3,Cy,150,,150,won,Roll-off: 9",
        "2,Final,1,Ann,,,,,",
        "2,Final,3,Cy,,,,,",
    ]
    with pytest.raises(UnreadableFile):
        upload(tournament, content)


def test_the_command_reads_a_row_for_each_game(tmp_path):
    (file := tmp_path / "a.csv").write_text("First;Last;Game;Score\nAnn;Lee;1;150\nAnn;Lee;3;170\n")
    assert call_command("read_entries", file) == "Ann Lee, no average: 150 - 170"
