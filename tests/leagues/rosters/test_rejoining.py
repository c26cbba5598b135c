import pytest
from django.urls import reverse

from games.core.errors import Conflict, Forbidden
from leagues.core.access import league_for_member
from leagues.corrections.actions import APPROVED
from leagues.models import Game
from leagues.online.actions.bowling import start_game
from leagues.rosters.actions import joining
from leagues.rosters.actions.bowlers import add_bowler, change_bowler, remove_bowler
from leagues.rosters.actions.merging import merge_bowlers
from leagues.rosters.actions.spots import move_bowler
from leagues.setup.actions.next_season import start_next_season
from tests.leagues.online.steps import OPENS, bowl_a_ball_and_resign, start
from tests.leagues.rosters.steps import entry, join, leave, next_week, paired, standings, table

pytestmark = pytest.mark.slow


def by_link(player, league):
    join(player, league, "Bowler 2A", league.teams.last())


def by_request(player, league):
    league.takes_requests = True
    league.save(update_fields=["takes_requests"])
    joining.ask_to_join(player, league.id)
    joining.answer_request(league.organizers.get(), league.id, player.join_requests.get().id, accept=True)


def by_own_claim(player, league):
    joining.claim_entry(player, entry(league, "1A").claim_key)


def by_claiming_a_new_entry(player, league):
    joining.claim_entry(player, add_bowler(league.organizers.get(), league.id, "Bowler 1A").claim_key)


every_way_in = pytest.mark.parametrize("rejoin", [by_link, by_request, by_own_claim, by_claiming_a_new_entry])


@every_way_in
def test_rejoining_gives_no_second_place_in_a_week(league, rejoin):
    own = entry(league, "1A")
    for _ in range(2):
        bowl_a_ball_and_resign(league)
    player = leave(league, "1A")
    rejoin(player, league)
    assert (player.league_entries.get(), league.bowlers.count()) == (own, 4)
    with pytest.raises(Conflict, match="all your games"):
        start_game(player, league.id, 1, league.teams.last().id)
    assert [start(league, name).league_game.series.team.name for name in ("2A", "2B")] == ["Team 2"] * 2


@every_way_in
@pytest.mark.parametrize("has_bowled", [True, False])
def test_a_singles_bowler_who_comes_and_goes_has_one_row_with_their_average(
    singles, rejoin, has_bowled, time_machine
):
    figures = {"name": "Bowler 1A", "entering_average": 200, "pins_so_far": 0, "games_so_far": 0}
    change_bowler(singles.organizers.get(), singles.id, entry(singles, "1A").id, **figures, approval=APPROVED)
    if has_bowled:
        bowl_a_ball_and_resign(singles)
    for _ in range(2):
        rejoin(leave(singles, "1A"), singles)
        next_week(time_machine)
    assert standings(singles) == ["1A", "2A", "3A", "4A"]
    (row,) = (row for row in table(singles, "Bowlers") if row["Bowler"] == "Bowler 1A")
    # 90% of 260 less 200.
    assert (row["Next hcp"], row["Avg"], row["Team"]) == (54, 200, "Bowler 1A")
    assert paired(singles, 4) == ["1A", "2A", "3A", "4A"]


def test_a_singles_bowler_who_had_lost_their_place_returns_to_the_same_row(singles):
    bowl_a_ball_and_resign(singles)
    move_bowler(singles.organizers.get(), singles.id, entry(singles, "1A").id, None, 1, approval=APPROVED)
    join(leave(singles, "1A"), singles)
    assert standings(singles) == paired(singles, 2) == ["1A", "2A", "3A", "4A"]


def test_the_link_offers_a_leaver_their_own_entry_and_team(league, client):
    client.force_login(leave(league, "1A"))
    link = reverse("league-join", args=[league.id, league.join_key])
    assert "You were in this league as Bowler 1A" in client.get(link).text
    client.post(link, {"do": "join", "name": "Bowler 2A", "team": league.teams.last().id})
    assert start(league).league_game.series.team.name == "Team 1"


def test_a_leaver_whose_place_was_filled_comes_back_as_a_substitute(league, make_player):
    player = leave(league, "1A")
    join(make_player("new"), league, "New", league.teams.first())
    assert not join(player, league).spots.exists()


def test_a_leaver_sees_nothing_is_not_listed_and_is_not_carried(league, boss):
    player = leave(league, "1A")
    with pytest.raises(Forbidden):
        league_for_member(league.id, player)
    with pytest.raises(Conflict, match="has left"):
        move_bowler(boss, league.id, entry(league, "1A").id, league.teams.last().id, 1, approval=APPROVED)
    assert "Bowler 1A" not in [row["Bowler"] for row in table(league, "Bowlers")]
    assert start_next_season(boss, league.id, OPENS.date()).bowlers.count() == 3


def test_an_account_whose_entry_went_to_another_has_had_its_place(league, make_player):
    bowl_a_ball_and_resign(league)
    player = leave(league, "1A")
    leave(league, "2A")
    joining.claim_entry(make_player("heir"), entry(league, "1A").claim_key)
    join(player, league, "Again", league.teams.last())
    with pytest.raises(Conflict, match="already, under another name"):
        start_game(player, league.id, 1)


def test_a_leaver_cannot_claim_a_second_entry_that_has_games(league, boss, time_machine):
    bowl_a_ball_and_resign(league)
    player = leave(league, "1A")
    other = add_bowler(boss, league.id, "Other", team_id=league.teams.first().id)
    for _ in range(2):
        next_week(time_machine)
    with pytest.raises(Conflict, match="in this league as Bowler 1A"):
        joining.claim_entry(player, other.claim_key)


def test_a_removed_bowler_also_has_only_their_one_entry(league, boss):
    own = entry(league, "1A")
    remove_bowler(boss, league.id, own.id, approval=APPROVED)
    with pytest.raises(Conflict, match="has left"):
        add_bowler(boss, league.id, "Again", player=own.player)
    assert join(own.player, league) == own


def test_merging_two_singles_entries_leaves_one_row_with_its_games(singles):
    bowl_a_ball_and_resign(singles, "1A")
    leave(singles, "1A")
    leave(singles, "2A")
    singles.bowlers.update(former_player=None)
    kept, duplicate = entry(singles, "2A"), entry(singles, "1A")
    merge_bowlers(singles.organizers.get(), singles.id, kept.id, duplicate.id, approval=APPROVED)
    assert standings(singles) == paired(singles, 1) == ["2A", "3A", "4A"]
    assert Game.objects.values_list("series__bowler__name", "series__team__name").get() == ("Bowler 2A",) * 2


@pytest.mark.parametrize("has_joined_before", [False, True])
def test_several_accounts_get_one_place_between_them_on_a_team_with_room(
    league, make_player, time_machine, has_joined_before
):
    team, second = league.teams.last(), make_player("second")
    leave(league, "2B")
    if has_joined_before:
        join(second, league, "Bowler Y", team)
        leave(league, "Y")
    join(make_player("first"), league, "Bowler X", team)
    bowl_a_ball_and_resign(league, "X")
    leave(league, "X")
    join(second, league, "Bowler Y", team)
    with pytest.raises(Forbidden, match="must accept"):
        start(league, "Y")
    bowl_a_ball_and_resign(league, "2A")
    next_week(time_machine)
    assert start(league, "Y", week=2).league_game.series.team == team


def test_the_api_lists_a_leaver_only_if_they_have_games(league, boss, client):
    bowl_a_ball_and_resign(league, "1A")
    for name in "1A", "2A":
        leave(league, name)
    client.force_login(boss)
    bowlers = client.get(f"/api/v1/leagues/{league.id}").json()["bowlers"]
    assert [bowler["name"] for bowler in bowlers] == ["Bowler 1A", "Bowler 1B", "Bowler 2B"]
