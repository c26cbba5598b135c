from datetime import date

import pytest

from leagues.corrections.actions import ASK, Approval
from leagues.models import Correction
from leagues.rosters.actions.teams import add_team
from leagues.schedule.actions.editing import postpone
from leagues.schedule.actions.generating import make_schedule
from leagues.schedule.actions.numbering import number_teams
from leagues.schedule.posted.views import EXAMPLE
from leagues.setup.actions.leagues import change_settings
from tests.leagues.schedule.posted.steps import dates, paste, posted
from tests.leagues.schedule.steps import SINGLES, agree, bowl_week, enter, lanes, run, week_of

pytestmark = pytest.mark.slow

LINES = ["1-2 3-4", "4-1 2-3", "3-1 4-2", "2-1 4-3", "1-4 3-2", "1-3 2-4"]
POSTER = """Tuesday Mixed
Lanes       13-14  15-16
Wk01 01/12   1- 2   3- 4
Wk02 01/19   4- 1   2- 3
     01/26  No bowling
Wk03 02/02  Position Round - Start Lane 13
Wk04 02/09   3- 1   4- 2
"""


def test_a_poster_gives_a_league_with_no_schedule_its_matches_lanes_dates_and_position_rounds(make_league):
    league = make_league(planned_weeks=4, schedule=False)
    preview = paste(league, POSTER, ASK)
    assert (preview.errors, preview.warnings, posted(league)) == ([], [], {})
    assert paste(league, POSTER, Approval(fingerprint=preview.fingerprint)).is_saved
    assert posted(league) == {1: "1-2 3-4", 2: "4-1 2-3", 3: "position", 4: "3-1 4-2"}
    assert (dates(league), lanes(league, 4)) == (["Jan 12", "Jan 19", "Feb 2", "Feb 9"], [13, 15])
    assert (league.first_lane, league.position_rounds, league.starts_on) == (13, [3], date(2027, 1, 12))
    assert paste(league, POSTER).changes == []


@pytest.mark.parametrize(
    "lines",
    [LINES, LINES[3:], [f"{n} {line}" for n, line in enumerate(LINES, 1)], ["1-2 3-9", *LINES[1:]]],
    ids=["whole season", "from the first week", "numbered", "with a team that has gone"],
)
def test_a_league_that_starts_in_mid_season_takes_its_own_weeks(make_league, lines):
    league = make_league(first_week=4, first_lane=13, schedule=False)
    assert paste(league, "\n".join(lines)).errors == []
    assert (posted(league), lanes(league, 4)) == (dict(enumerate(LINES[3:], 4)), [13, 15])


def test_the_pages_own_example_can_be_pasted(make_league):
    league = make_league(teams=6, planned_weeks=3, starts_on=date(2026, 9, 8), schedule=False, **SINGLES)
    paste(league, EXAMPLE)
    assert posted(league) == {1: "1-2 3-4 5-6", 2: "4-5 6-2 3-1", 3: "position"}
    assert dates(league) == ["Sep 8", "Sep 15", "Sep 29"]


def test_weeks_with_no_line_are_paired_by_the_site_on_the_headings_lanes(make_league):
    league = make_league(planned_weeks=4)
    upload = paste(league, "Lanes 3-4 5-6\n4-1 2-3\n3-1 4-2")
    assert upload.warnings == ["These weeks have no line, so the site has paired them: 3, 4."]
    assert [lanes(league, number) for number in range(1, 5)] == [[3, 5]] * 4


def test_in_mid_season_a_few_bare_lines_ask_which_week_they_start_at(make_league):
    league = make_league(**SINGLES)
    bowl_week(league, 1, 100, 110, 120, 130)
    (question,) = paste(league, "2-1 4-3").questions
    paste(league, "2-1 4-3", answers={question.key: "5"})
    paste(league, "Feb 9 4-2 3-1")
    assert [posted(league)[number] for number in (5, 6)] == ["2-1 4-3", "4-2 3-1"]


def test_a_date_that_reads_two_ways_is_asked_about(make_league):
    league = make_league(planned_weeks=2)
    (question,) = paste(league, "2 2/3 1-2 3-4").questions
    paste(league, "2 2/3 1-2 3-4", answers={question.key: "month-first"})
    assert dates(league) == ["Jan 5", "Feb 3"]


@pytest.mark.parametrize(
    "text", ["1-2 3-4\nno bowling\nOFF\n4-1 2-3", "1 1-2 3-4\n2 no bowling\n3 no bowling\n4 4-1 2-3"]
)
def test_no_bowling_moves_the_later_weeks_once_and_takes_no_number(make_league, text):
    league = make_league(planned_weeks=3)
    for _again in range(2):
        paste(league, text)
        assert (dates(league), posted(league)[2]) == (["Jan 5", "Jan 26", "Feb 2"], "4-1 2-3")


def test_a_week_that_has_begun_stays_as_it_is_and_the_rest_is_a_correction(make_league):
    league = make_league(planned_weeks=2, **SINGLES)
    bowl_week(league, 1, 100, 110, 120, 130)
    first = posted(league)[1]
    upload = paste(league, "1 Jan 6 4-1 2-3\n2 Jan 13 2-1 4-3")
    assert upload.warnings == ["These weeks have begun, so they stay as they are: 1."]
    assert (posted(league), dates(league)) == ({1: first, 2: "2-1 4-3"}, ["Jan 5", "Jan 13"])
    assert Correction.objects.get().reason == "A posted schedule was entered."


def test_a_match_that_is_bowled_ahead_or_postponed_cannot_be_pasted_away(make_league):
    league = make_league(planned_weeks=3, **SINGLES)
    paste(league, "\n".join(LINES[:3]))
    run(postpone, league, week_of(league, 2).pairings.first().id, date(2027, 3, 1))
    for name in "Bowler 3A", "Bowler 1A":
        enter(league, 3, name, 150)
    assert paste(league, "2-1 3-4\n" * 3).errors == [
        "Row 2: Bowler 4A v Bowler 1A is postponed. End the postponement first.",
        "Row 3: That match has scores, so only its lanes can change.",
    ]


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("1-2 3-4\n\n4-1 2-4", "Row 3: Team 4 is listed more than once."),
        ("1-2 3-4\n4-1 2-3\n3-1 4-2", "Row 3: This is week 3, but the season has 2."),
        ("2 1-2 3-4\n2 4-1 2-3", "Row 2: The weeks must be in order"),
        ("Jan 12 1-2 3-4\nJan 5 4-1 2-3", "Row 2: Week 2 would not come after week 1."),
        ("Jan 5 1-2 3-4\nFeb 30 4-1 2-3", "Row 2: “Feb 30” is not a date in this season."),
        ("Position round\n1-2 3-4", "Row 1: Week 1 has no standings"),
        ("Owls v Larks", "No line has a week's matches."),
    ],
)
def test_an_error_names_its_line_and_nothing_is_saved(make_league, text, error):
    league = make_league(planned_weeks=2, schedule=False, **SINGLES)
    (shown,) = paste(league, text).errors
    assert (shown[: len(error)], posted(league)) == (error, {})


def test_a_line_among_the_weeks_that_cannot_be_read_is_pointed_out(make_league):
    upload = paste(make_league(planned_weeks=2), "1-2 3-4\nPositon round\n4-1 2-3", ASK)
    assert upload.warnings == ["Row 2: “Positon round” was not read, and does not count as a week."]


def test_a_line_of_matches_makes_a_position_round_a_regular_week(make_league):
    league = make_league(planned_weeks=3, position_rounds=[2, 3])
    paste(league, "2 4-1 2-3")
    assert (league.position_rounds, week_of(league, 2).kind) == ([3], "regular")


def test_a_new_team_fills_the_bye_and_the_pasted_weeks_follow_a_new_first_lane(make_league):
    league = make_league(teams=3, planned_weeks=2, schedule=False)
    paste(league, "1-2 3-4\n4-1 2-3")
    assert posted(league) == {1: "1-2 3-bye", 2: "1-bye 2-3"}
    run(add_team, league, "Owls", ["Ann"])
    agree(make_schedule, league, keep_manual=True)
    assert agree(change_settings, league, first_lane=7) is None
    assert (posted(league), lanes(league, 2)) == ({1: "1-2 3-4", 2: "1-4 2-3"}, [7, 9])


def test_lines_name_the_teams_by_their_numbers_of_today(make_league):
    league = make_league(teams=2, planned_weeks=1)
    first, second = league.teams.all()
    run(number_teams, league, {first.id: 2, second.id: 1})
    paste(league, "1-2")
    assert str(week_of(league, 1).pairings.get()) == "Team 2 v Team 1"


def test_an_online_week_cannot_overlap_the_next(make_league, time_machine):
    time_machine.move_to("2027-01-01")
    league = make_league(planned_weeks=2, venue="online", schedule=False)
    assert "Row 2: Week 2 would not come after" in paste(league, "Jan 5 1-2 3-4\nJan 8 4-1 2-3").errors[0]
    paste(league, "Lanes 13-14 15-16\n1-2 3-4\n4-1 2-3")
    assert (posted(league)[2], league.first_lane) == ("4-1 2-3", 1)


@pytest.mark.parametrize("labels", [("", "", ""), ("Wk 1 ", "Wk 2 ", "Wk 3 ")])
def test_a_date_with_a_dash_is_no_match_if_every_team_bowls_without_it(make_league, labels):
    league = make_league(planned_weeks=3, schedule=False, **SINGLES)
    text = "1-2 3-4\n{}1-4 1-2 3-4\n1-11 No bowling\n{}1-18 4-1 2-3\n{}2-1 Position round".format(*labels)
    assert paste(league, text).errors == []
    assert posted(league) == {1: "1-2 3-4", 2: "4-1 2-3", 3: "position"}
    assert dates(league) == ["Jan 4", "Jan 18", "Feb 1"]


def test_a_match_that_is_typed_twice_is_no_date(make_league):
    league = make_league(planned_weeks=3, schedule=False, **SINGLES)
    errors = paste(league, "1-2 1-2 3-4\n4-1 2-3\n3-1 4-2").errors
    assert errors == ["Row 1: Team 1 is listed more than once."]


def test_the_later_weeks_alone_lead_to_the_first_weeks_number(make_league):
    upload = paste(make_league(schedule=False, **SINGLES), "4 Jan 5 1-2 3-4")
    assert upload.errors[0].endswith("moves here at week 4, first set that number in Settings.")
    assert not any("have begun" in warning for warning in upload.warnings)
