import pytest
from django.urls import reverse

from games.core.errors import Conflict
from leagues.corrections.actions import APPROVED, NeedsConfirmation
from leagues.models import Correction
from leagues.rosters.actions.bowlers import add_bowler, change_bowler, remove_bowler
from leagues.rosters.actions.merging import merge_bowlers
from leagues.rosters.actions.spots import move_bowler
from leagues.rosters.actions.teams import remove_team
from leagues.schedule.actions.generating import make_schedule
from tests.leagues.online.steps import bowl_a_ball_and_resign, confirm
from tests.leagues.rosters.steps import entry, join, leave, next_week, paired, standings, table

pytestmark = [pytest.mark.slow, pytest.mark.database]


def test_a_player_who_leaves_in_week_1_is_paired_in_no_later_week(singles):
    leave(singles, "4A")
    assert [paired(singles, week) for week in range(2, 7)] == [["1A", "2A", "3A"]] * 5
    assert paired(singles, 1) == ["1A", "2A", "3A", "4A"]
    assert Correction.objects.get().changes[0] == "Bowler 4A left the league"


def test_a_player_who_leaves_before_the_season_leaves_no_row_and_can_come_back(make_league):
    league = make_league(team_size=1, with_accounts=True)
    player = leave(league, "4A")
    make_schedule(league.organizers.get(), league.id)
    assert standings(league) == paired(league, 1) == ["1A", "2A", "3A"]
    join(player, league)
    assert standings(league) == paired(league, 1) == ["1A", "2A", "3A", "4A"]
    assert not Correction.objects.exists()


def test_the_row_of_a_leaver_who_never_bowled_can_be_removed_and_no_points_move(
    singles, client, time_machine
):
    team = singles.teams.get(name="Bowler 4A")
    leave(singles, "4A")
    for name in "1A", "2A", "3A":
        bowl_a_ball_and_resign(singles, name)
    next_week(time_machine)
    before = {row["Bowler"]: row["Won"] for row in table(singles, "Standings")}
    client.force_login(singles.organizers.get())
    shown = confirm(client, reverse("league-edit-team", args=[singles.id, team.id]), {"do": "remove"})
    assert "Bowler 4A is out of the league" in shown
    assert {row["Bowler"]: row["Won"] for row in table(singles, "Standings")} | {"Bowler 4A": 0} == before
    assert standings(singles) == paired(singles, 1) == ["1A", "2A", "3A"]


def test_a_team_that_has_bowled_keeps_its_results_when_it_is_removed(singles):
    bowl_a_ball_and_resign(singles, "4A")
    boss, team = singles.organizers.get(), singles.teams.get(name="Bowler 4A")
    remove_team(boss, singles.id, team.id, approval=APPROVED)
    assert (standings(singles), paired(singles, 2)) == (["1A", "2A", "3A", "4A"], ["1A", "2A", "3A"])
    with pytest.raises(Conflict, match="results stay"):
        remove_team(boss, singles.id, team.id, approval=APPROVED)


def test_a_team_leaves_with_its_last_bowler_and_returns_with_a_new_one(league, boss):
    leave(league, "2A")
    assert paired(league, 2) == [" 1", " 2"]
    leave(league, "2B")
    assert paired(league, 2) == [" 1"]
    add_bowler(boss, league.id, "New", team_id=league.teams.last().id)
    assert paired(league, 2) == [" 1", " 2"]


def test_a_team_emptied_before_the_season_waits_to_be_filled(make_league):
    league = make_league(teams=2, with_accounts=True)
    for name in "2A", "2B":
        leave(league, name)
    assert paired(league, 1) == [" 1", " 2"]


@pytest.mark.parametrize(
    ("action", "line"),
    [
        (
            lambda boss, league, **how: move_bowler(boss, league.id, entry(league, "1B").id, None, 2, **how),
            "Bowler 1B, from week 2: a substitute",
        ),
        (
            lambda boss, league, **how: remove_bowler(boss, league.id, entry(league, "1B").id, **how),
            "Bowler 1B is out of the league",
        ),
        (
            lambda boss, league, **how: merge_bowlers(
                boss, league.id, entry(league, "1A").id, league.bowlers.get(name="Double").id, **how
            ),
            "Double is now part of Bowler 1A",
        ),
        (
            lambda boss, league, **how: change_bowler(
                boss,
                league.id,
                entry(league, "1A").id,
                name="Bowler 1A",
                entering_average=150,
                pins_so_far=0,
                games_so_far=0,
                **how,
            ),
            "Bowler 1A, entering average: none → 150",
        ),
    ],
)
def test_a_change_to_a_begun_season_is_shown_first_and_then_listed(league, boss, action, line):
    def people():
        return list(league.bowlers.values_list("name", "entering_average", "has_left", "spots__until_week"))

    bowl_a_ball_and_resign(league)
    add_bowler(boss, league.id, "Double")
    before = people()
    with pytest.raises(NeedsConfirmation) as asked:
        action(boss, league)
    assert (asked.value.change.changes, people()) == ([line], before)
    action(boss, league, approval=APPROVED)
    assert (Correction.objects.get().changes, people() != before) == ([line], True)


def test_moving_a_bowler_to_their_own_team_changes_nothing(league, boss):
    move_bowler(boss, league.id, entry(league, "1B").id, league.teams.first().id, 2)
    assert (entry(league, "1B").spots.count(), Correction.objects.count()) == (1, 0)
