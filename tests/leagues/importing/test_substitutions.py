"""Files in which bowlers change between games, or bowl ahead."""

from fractions import Fraction
from random import Random

import pytest
from django.urls import reverse

from leagues.core.figures import figures_of
from leagues.importing.actions import import_scores
from leagues.importing.reader.reading import read_sheet
from leagues.models import Game, Series
from leagues.rosters.actions.bowlers import add_bowler
from tests.leagues.schedule.steps import run
from tests.leagues.scores.steps import written

pytestmark = pytest.mark.slow

HEADER = "Week,Team,Bowler,Game 1,Game 2,Game 3"
A, B = "Bowler 1A", "Bowler 1B"


@pytest.fixture
def league(make_league):
    league = make_league(teams=2)
    league.bowlers.update(entering_average=150)
    run(add_bowler, league, "S")
    return league


def preview(league, *rows, **options):
    reading = read_sheet("\n".join(rows).encode(), "scores.csv", max_score=300)
    return run(import_scores, league, reading, {}, **options)


def save(league, *rows):
    """Saves a file, and checks that the same file again would change nothing."""
    assert preview(league, *rows, approved=preview(league, *rows).fingerprint, reason="Recap").is_saved
    assert preview(league, *rows).recorded.changes == []


def test_a_substitute_from_game_two_bowls_on_their_own_handicap(league):
    rows = [f"1,Team 1,{A},150,,", "1,Team 1,S,,170,180", f"1,Team 1,{B},150,150,150"]
    save(league, HEADER, *rows, "1,Team 2,Bowler 2A,150,150,150", "1,Team 2,Bowler 2B,150,150,150")
    figures = figures_of(league, 1)
    sub = figures.bowlers[league.bowlers.get(name="S").id]
    assert (sub.average, sub.series[0].used.handicap) == (175, 40)
    ours, theirs = sorted(figures.matches[1][0].results, key=lambda result: result.side.team)
    assert [game.total for game in ours.side.games] == [426, 423, 433]
    assert [game.total for game in theirs.side.games] == [426, 426, 426]
    assert (ours.points, theirs.points) == (Fraction(5, 2), Fraction(3, 2))


def test_a_season_of_rotating_lineups_imports_a_row_a_game_and_exports_back(make_league, client):
    league, dice, games = make_league(teams=2, team_size=3, planned_weeks=4), Random(1), set()
    for team in league.teams.all():
        for letter in "DE":
            run(add_bowler, league, f"Bowler {team.number}{letter}", team_id=team.id)
        for week, number in ((week, number) for week in range(1, 5) for number in (1, 2, 3)):
            names = [f"Bowler {team.number}{letter}" for letter in dice.sample("ABCDE", 3)]
            games |= {(week, name, number, dice.randint(90, 250)) for name in names}
    save(league, "Week,Bowler,Game,Score", *(",".join(map(str, game)) for game in sorted(games)))
    assert (
        set(Game.objects.values_list("series__week__number", "series__bowler__name", "number", "score"))
        == games
    )
    assert (
        Game.objects.values("series__week", "series__team", "series__position", "number").distinct().count()
        == 72
    )

    Series.objects.update(is_pre_bowled=False)
    Series.objects.filter(bowler__name=A).update(is_pre_bowled=True)
    client.force_login(league.organizers.get())
    url = reverse("league-export-scores", args=[league.id, "csv"])
    exported = client.get(url).text
    assert preview(league, exported).recorded.changes == []
    Series.objects.all().delete()
    save(league, exported)
    assert client.get(url).text == exported


def test_an_absentee_keeps_the_games_that_no_substitute_bowled(league):
    rows = HEADER, f"1,Team 1,{A},150,a,a", "1,Team 1,S,,,180", f"1,Team 1,{B},150,150,150"
    assert preview(league, *rows).notes == [
        f"Week 1: {A} (absent) is left out of game 3, since others fill the lineup."
    ]
    save(league, *rows)
    assert written(league)[:2] == [f"1 {A} 150,a,", "1 S ,,180"]


def test_a_corrected_file_moves_games_to_the_substitute(league):
    save(league, HEADER, f"1,Team 1,{A},150,170,180", f"1,Team 1,{B},150,150,150")
    save(league, HEADER, f"1,Team 1,{A},150,,", "1,Team 1,S,,170,180", f"1,Team 1,{B},150,150,150")
    assert written(league)[:2] == [f"1 {A} 150,,", "1 S ,170,180"]


def test_a_substitute_takes_the_position_of_whoever_they_bowled_for(league):
    save(
        league,
        f"{HEADER},Sub for",
        f"1,Team 1,{A},150,,,",
        f"1,Team 1,{B},150,,,",
        f"1,Team 1,S,,170,180,{B}",
    )
    assert written(league)[-1] == "2 S ,170,180"


@pytest.mark.parametrize(
    ("row", "error"),
    [
        ("1,Team 1,S,,170,", "Row 4: Team 1 has no place for S in game 2 of week 1: a lineup is 2."),
        (f"1,Team 2,{A},,,170", f"Row 4: {A} is in week 1 twice. A bowler bowls for one team a week"),
    ],
)
def test_a_bowler_who_does_not_fit_is_named_by_row(league, row, error):
    (found,) = preview(league, HEADER, f"1,Team 1,{A},150,150,", f"1,Team 1,{B},150,150,", row).errors
    assert found.startswith(error)


@pytest.mark.parametrize(
    ("heading", "yes", "no"),
    [
        ("Pre-bowled", "yes", ""),
        ("PREBOWL?", "Y", "N"),
        ("Pre-bowl", "2 Jan", "-"),
        ("Status", "Pre-bowl", ""),
    ],
)
def test_a_column_says_who_pre_bowled(league, heading, yes, no):
    save(league, f"{HEADER},{heading}", f"1,Team 1,{A},150,,,{yes}", f"1,Team 1,{B},160,,,{no}")
    assert written(league) == [f"1 {A} 150,,*", f"2 {B} 160,,"]
