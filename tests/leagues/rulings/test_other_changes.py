"""A ruling outlasts other changes to its league, or is shown as a loss before it goes."""

import pytest

from bowling_site.account.deletion import delete_account
from leagues.models import Correction, Ruling
from leagues.rosters.actions.bowlers import add_bowler, remove_bowler
from leagues.rosters.actions.merging import merge_bowlers
from leagues.rosters.actions.teams import remove_team
from leagues.setup.actions.leagues import change_settings
from tests.leagues.rulings.steps import adjust, bowler, corrections, forfeit, points, set_handicap, team
from tests.leagues.schedule.steps import agree, run

pytestmark = pytest.mark.slow


def test_merged_entries_keep_their_points_and_the_rulings_on_games_that_were_bowled(league):
    kept = run(add_bowler, league, "Bowler 3A")
    adjust(league, 1, 2, "1")
    adjust(league, 1, 3, "1")
    set_handicap(league, 1, "2A", 41)
    set_handicap(league, 1, "3A", 5)
    shown = agree(merge_bowlers, league, kept.id, bowler(league, "2A"))
    assert shown.losses == ["Week 1: the ruling “Bowler 3A: handicap set to 5”"]
    assert (points(league), kept.rulings.get().handicap) == ([0, 5], 41)


def test_of_two_handicaps_for_a_week_to_come_the_kept_entrys_stands(league):
    double = run(add_bowler, league, "Bowler 3A")
    for week, name, pins in (2, "2A", 10), (2, "3A", 20), (3, "3A", 30):
        set_handicap(league, week, name, pins)
    agree(merge_bowlers, league, bowler(league, "2A"), double.id)
    assert [(each.bowler.name, each.handicap) for each in Ruling.objects.all()] == [
        ("Bowler 2A", 10),
        ("Bowler 2A", 30),
    ]


def test_a_team_that_leaves_with_results_keeps_its_rulings(league):
    adjust(league, 1, 1, "-1")
    assert agree(remove_team, league, team(league, 1)).losses == []
    assert points(league) == [2, 0]


def test_rulings_go_openly_with_a_team_or_bowler_that_never_bowled(make_league):
    league = make_league(teams=3)
    adjust(league, 1, 3, "2")
    set_handicap(league, 2, "1A", 10)
    assert agree(remove_team, league, team(league, 3)).losses == [
        "Week 1: the ruling “Team 3: 2 points added”"
    ]
    assert agree(remove_bowler, league, bowler(league, "1A")).losses == [
        "Week 2: the ruling “Bowler 1A: handicap set to 10”"
    ]
    assert "Ruling lapsed, week 2, Bowler 1A: handicap set to 10" in corrections()[-1][1]


def test_a_shorter_season_or_series_loses_only_the_rulings_that_it_has_no_place_for(make_league):
    league = make_league(teams=2, planned_weeks=4, playoff_teams=2)
    for week in 2, 3, 4:
        adjust(league, week, 1, str(week))
    forfeit(league, 1, 2, 2, 3)
    assert agree(change_settings, league, planned_weeks=2, games_a_series=2).losses == [
        "Week 3: the ruling “Team 1: 3 points added”",
        "Week 4: the ruling “Team 1: 4 points added”",
        "Week 1: the ruling “Team 2: game 3 forfeited”",
    ]
    assert list(Ruling.objects.values_list("points", "game")) == [(2, None), (None, 2)]


def test_a_deleted_accounts_name_leaves_the_rulings_and_their_points_stay(league):
    adjust(league, 1, 1, "-1", "Bowler 2A protested")
    delete_account(league.bowlers.get(name="Bowler 2A").player)
    reason = Ruling.objects.get().reason
    assert (reason.endswith(" protested"), "Bowler 2A" in reason) == (True, False)
    assert Correction.objects.filter(reason=reason).exists()
    assert points(league) == [2, 0]
