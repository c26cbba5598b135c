"""Sheets as clubs keep them. Each must read the same however it was saved."""

import csv
import io
from itertools import product

import pytest
from django.core.management import CommandError
from openpyxl import Workbook

from leagues.importing.reader.layout import ColumnChoices, UnknownColumns
from tests.leagues.importing.reader.test_reading import printed, read, saved

HEAD = "Week,Team,Bowler,Game 1,Game 2,Game 3"
PENA = "4,Split Happens™,Peña"
ZOE = "4,Split Happens™,Zoë"
BOWLED = {"Peña": "140 140 140", "Zoë": "180 170 160"}
ABSENT = BOWLED | {"Peña": "a140 a140 a140"}
MISSED_ONE = BOWLED | {"Peña": "140 a140 140"}
SPANISH = ColumnChoices(roles=dict(enumerate(["week", "team", "bowler", "game", "score"])))


def flagged(heading, first, second):
    return f"{HEAD},{heading}\n{PENA},140,140,140,{first}\n{ZOE},180,170,160,{second}\n"


def by_game(head, flags=("",) * 6):
    games = [(who, game) for who in (PENA, ZOE) for game in (1, 2, 3)]
    rows = zip(games, (140, 140, 140, 180, 170, 160), flags, strict=True)
    return head + "\n" + "".join(f"{who},{game},{score}{flag}\n" for (who, game), score, flag in rows)


PLAIN = f"{HEAD}\n{PENA},140,140,140\n{ZOE},180,170,160\n"
UNDER_A_TITLE = "Team,Bowler,G1,G2,G3\nSplit Happens™,Peña,140,140,140\nSplit Happens™,Zoë,180,170,160\n"
SHEETS = {
    "plain": (PLAIN, BOWLED),
    "absent-column": (flagged("Absent?", "Y", "N"), ABSENT),
    "blind-column": (flagged("Blind", "x", ""), ABSENT),
    "absent-1-or-0": (flagged("Absent (Y/N)", "1", "0"), ABSENT),
    "present-column": (flagged("Present", "FALSE", "TRUE"), ABSENT),
    "status-column": (flagged("Status", "Blind", "Regular"), ABSENT),
    "type-column": (flagged("Score type", "Vacancy", "Sub"), BOWLED | {"Peña": "v140 v140 v140"}),
    "vacant-column": (flagged("Vacant", "yes", "no"), BOWLED | {"Peña": "v140 v140 v140"}),
    "harmless-columns": (flagged("Paid?,Notes,Won,Played", "Y,back in week 9,1,3", "N,,0,3"), BOWLED),
    "pots-and-tallies": (flagged("Side pot,Turkeys,M/F,Div,Type", "Y,1,F,A,Adult", ",0,F,B,Youth"), BOWLED),
    "flags-by-game": (flagged("G1 absent,G2 absent,G3 absent", "N,Y,N", "N,N,N"), MISSED_ONE),
    "flags-beside-games": (
        f"Week,Team,Bowler,G1,Abs,G2,Abs,G3,Abs\n{PENA},140,,140,x,140,\n{ZOE},180,,170,,160,\n",
        MISSED_ONE,
    ),
    "flag-a-row": (by_game("Week,Team,Bowler,Game,Score,Blind", [",", ",Y", ",", ",", ",", ","]), MISSED_ONE),
    "flag-and-no-scores": (flagged("Absent", "Y", "").replace("140", ""), BOWLED | {"Peña": "a a a"}),
    "absent-by-the-name": (PLAIN.replace("Peña", "Peña (absent)"), ABSENT),
    "absent-in-cells": (
        PLAIN.replace("140,140,140", "Absent,Blind 140,140a"),
        BOWLED | {"Peña": "a a140 a140"},
    ),
    "vacant-as-the-name": (
        PLAIN.replace("Peña", "Vacant 1"),
        {"Vacant 1": "v140 v140 v140", "Zoë": "180 170 160"},
    ),
    "games-1-2-3": (PLAIN.replace("Game ", ""), BOWLED),
    "games-in-dashes": (PLAIN.replace("Game 1,Game 2,Game 3", "-1-,-2-,-3-"), BOWLED),
    "rows-under-a-team": (
        PLAIN + ",,Scratch,320,310,300\n,,Handicap,90,90,90\n4,Split Happens™,Points,1,0.5,0\n"
        "Team points,,,1,0,1\n,,Won,1,0,0\n,,W/L,W,L,L\n,,Scratch score,290,280,270\n"
        ",,Total w/ hdcp,299,298,297\n",
        BOWLED,
    ),
    "week-and-date": (f"Week 4,2027-01-26\n{UNDER_A_TITLE}", BOWLED),
    "week-in-a-title": (f"Tuesday Mixed - Week 4 of 32\nNext week 5\n{UNDER_A_TITLE}", BOWLED),
    "notes-on-other-weeks": (
        "Week 4\nStandings after week 3\n"
        + UNDER_A_TITLE.replace("140\n", "140\nNo bowling week 6\nWeek 7 is cancelled\n"),
        BOWLED,
    ),
    "team-at-the-top-only": (PLAIN.replace(ZOE, ",,Zoë") + ",Split Happens™,Subs:\n", BOWLED),
    "week-under-the-headings": (UNDER_A_TITLE.replace("G3\n", "G3\nWeek,4,Date,01/02/2027\n"), BOWLED),
    "absentee-and-substitute": (
        f"{HEAD}\n{PENA},Absent,Absent,Absent\n4,Split Happens™,Sue,99,101,120\n{ZOE},180,170,160\n",
        BOWLED | {"Peña": "a a a", "Sue": "99 101 120"},
    ),
    "no-handicap": (by_game("Week,Team,Bowler (handicap),Game,Score (no handicap)"), BOWLED),
    "unknown-headings": (by_game("Semana,Equipo,Jugador,Linea,Puntos"), BOWLED),
}
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
TITLES = ["", "Tuesday Mixed\n", "Lanes 41-48; winter, 2027\n\n", "Printed,2027-02-01\nSecretary,Ann\n"]


def series(reading):
    assert reading.errors == []
    assert {(game.week, game.team.casefold(), game.doubts) for game in reading.games} == {
        (4, "split happens™", ())
    }
    found = {}
    for game in reading.games:
        found.setdefault(game.bowler.title(), []).append(str(game.mark))
    return {bowler: " ".join(marks) for bowler, marks in found.items()}


def resaved(sheet, separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(csv.reader(io.StringIO(sheet)))
    return text.getvalue()


@pytest.mark.parametrize("name", SHEETS)
def test_a_sheet_reads_the_same_with_any_separator_encoding_case_or_title(name):
    sheet, expected = SHEETS[name]
    choices = SPANISH if name == "unknown-headings" else None
    forms = [
        *((title + sheet, separator, "utf-8") for title, separator in product(TITLES, ",;\t|")),
        *((case(sheet), ";", encoding) for case, encoding in product([str.upper, str.lower], ENCODINGS)),
    ]
    for text, separator, encoding in forms:
        content = resaved(text, separator).encode(encoding)
        assert series(read(content, choices=choices)) == expected, content
    typed_above = "Bob's league, winter, 2027\n" + resaved(sheet, ";")
    assert series(read(typed_above, choices=choices)) == expected


@pytest.mark.parametrize("title", ["Week 4,2027-01-26", "Week 4 (26 Jan 2027)", "Wk #4,Date:,1/26/2027"])
def test_a_titles_date_is_read_with_its_week(tmp_path, title):
    (tmp_path / "scores.csv").write_text(f"{title}\nBowler,1\nAnn,150\nWeek 5,2027-02-02\nAnn,160\n")
    found = [(game["week"], game["date"], game["score"]) for game in printed(tmp_path / "scores.csv")]
    assert found == [(4, "2027-01-26", 150), (5, "2027-02-02", 160)]


@pytest.mark.parametrize(
    "titles",
    [
        ("Tuesday Mixed, week 4", "Tuesday Mixed, week 5"),
        ("Week 4 results", "Week 5 results"),
        ("Week 4", "Week 5 (position round)"),
        ("Week 4,January 26", "Week 5,February 2"),
        ("26 Jan 2027,Week 4", "2 Feb 2027,Week 5"),
        ("Scores from week 3 on\nWeek 4", "Week 5"),
    ],
)
def test_each_weeks_title_takes_over_from_the_last(titles):
    reading = read("{}\nBowler,G1,G2\nAnn,150\n{}\nAnn,160\n".format(*titles))
    assert [(game.week, game.mark.score) for game in reading.games] == [(4, 150), (5, 160)]


def test_a_title_does_not_override_each_rows_own_date():
    reading = read("Scores as of week 9\nDate,Bowler,G1\n2027-01-05,Ann,150\n")
    assert [(game.week, str(game.date)) for game in reading.games] == [(None, "2027-01-05")]


def test_a_merged_cell_is_carried_down_from_a_bowler_with_no_scores():
    reading = read("Week,Team,Bowler,G1\n1,Owls,Ann,150\n2,Larks,Bo,\n,,Cy,160\n")
    assert [(game.week, game.team) for game in reading.games] == [(1, "Owls"), (2, "Larks")]


@pytest.mark.parametrize(
    ("sheet", "doubt"),
    [
        (flagged("Status", "Late", "Regular"), "“Late” under “Status”"),
        (flagged("Type", "Handicap", "Scratch"), "“Handicap” under “Type”"),
        (flagged("Ausente", "S", ""), "“S” under “Ausente”"),
        (flagged("Ill", "yes", "hard to say"), "“yes” under “Ill”"),
        (flagged("Played", "2", "3"), "“2” under “Played”"),
        (flagged("Forfeit", "1", ""), "“1” under “Forfeit”"),
        (flagged("Notes", "blind for game 2", "new ball"), "“blind for game 2” under “Notes”"),
        (flagged("Absent", "1", "3"), "“1” under “Absent”"),
        (flagged("Present", "", "x"), "A blank under “Present”"),
        (flagged("Sub", "Sue", ""), "“Sue” under “Sub”"),
        (flagged("Unfinished", "Y", ""), "“Y” under “Unfinished”"),
        (flagged("Absent", "Y", "").replace("140,140,140", "180,170,"), "“Y” under “Absent”"),
        (PLAIN.replace("140\n", "140,absent\n"), "“absent” under “column 7”"),
    ],
)
def test_a_cell_that_may_change_a_scores_meaning_is_never_passed_over(tmp_path, sheet, doubt):
    path = tmp_path / "scores.csv"
    path.write_text(sheet)
    with pytest.raises(CommandError, match=f"Row 2: {doubt} may change"):
        printed(path)
    assert {game["kind"] for game in printed(path, "--columns", ",,,,,,ignore")} == {"bowled"}


def test_what_is_passed_over_is_named():
    workbook = Workbook()
    for row in ["Bowler", "G1", "Average"], ["Won", 150, 150], ["Handicap", 63]:
        workbook.worksheets[0].append(row)
    workbook.create_sheet("Hoja 2").append(["Jugador", "Puntos"])
    reading = read(saved(workbook), "scores.xlsx")
    assert [game.bowler for game in reading.games] == ["Won"]
    assert reading.unread == ["Average", "Handicap", "Hoja 2"]


@pytest.mark.parametrize(
    "head", ["Bowler,Game,Score (with handicap)", "Bowler,Game,1,2,3", "Bowler,1,2,3,4,5,6,7,8,9,10"]
)
def test_frames_and_scores_with_handicap_are_not_taken_for_games(head):
    with pytest.raises(UnknownColumns):
        read(f"{head}\nAnn,1,200\n")


def test_the_command_shows_unknown_columns_and_is_told_which_is_which(tmp_path):
    path = tmp_path / "scores.csv"
    path.write_text(SHEETS["unknown-headings"][0])
    with pytest.raises(CommandError, match=r"(?s)Row 1: Semana \| Equipo.*--columns"):
        printed(path)
    with pytest.raises(CommandError, match="“jugador” is not something"):
        printed(path, "--columns", "week,team,jugador")
    found = printed(path, "--columns", "week,team,bowler,game,score")
    assert [game["score"] for game in found] == [140, 140, 140, 180, 170, 160]


def test_a_sheet_with_no_headings_loses_no_row():
    roles = dict(enumerate(["week", "team", "bowler", "game-1", "game-2", "game-3"]))
    assert series(read(PLAIN.partition("\n")[2], choices=ColumnChoices(roles=roles))) == BOWLED


def test_each_teams_name_may_head_its_bowlers():
    sheet = "Week 4\nOwls,1,2,3\nPeña,140,140,140\nLarks,1,2,3\nZoë,180,170,160\n"
    games = read(sheet, choices=ColumnChoices(roles={0: "bowler"})).games
    assert [game.bowler for game in games] == ["Peña"] * 3 + ["Zoë"] * 3


def test_a_week_that_is_no_number_is_named_as_such():
    assert "“n/a” is not a week's number" in str(read(PLAIN.replace(PENA, "n/a,Owls,Ann")).errors[0])
