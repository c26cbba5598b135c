from datetime import timedelta

import pytest
from django.urls import reverse

from games.core.errors import Conflict, Forbidden, Invalid, NotFound
from games.tables.actions.leaving import resign
from leagues.corrections.actions import APPROVED
from leagues.models import Correction, Game, StandIn
from leagues.online.actions.bowling import start_game
from leagues.online.actions.periodic import open_and_close_weeks
from leagues.online.actions.reopening import remove_series
from leagues.online.actions.stand_ins import accept_stand_in, cancel_stand_in, offer_to_stand_in
from leagues.rosters.actions.bowlers import add_bowler
from tests.games.tables.lines import bowl_next, bowl_out, gutter
from tests.leagues.online import steps
from tests.leagues.online.steps import bowl_a_ball_and_resign, confirm, kinds, player, start
from tests.leagues.rosters.steps import entry, join, leave, next_week, told

pytestmark = [pytest.mark.slow, pytest.mark.database]

league = steps.league


@pytest.fixture
def sub(league, boss, make_player):
    return add_bowler(boss, league.id, "Bowler Sub", player=make_player("sub"))


@pytest.fixture
def team(league):
    league.teams.filter(name="Team 1").update(captain=entry(league, "1B"))
    return league.teams.get(name="Team 1")


def test_a_substitute_bowls_only_once_the_captain_has_accepted(league, boss, sub, team, client):
    captain = player(league, "1B")
    client.force_login(sub.player)
    assert "Offer to stand in" in client.get("/").text
    for _ in range(2):
        client.post(reverse("league-offer-stand-in", args=[league.id, 1]), {"team": team.id})
    assert "You have offered to stand in for Team 1" in client.get("/").text
    with pytest.raises(Forbidden, match="must accept"):
        start_game(sub.player, league.id, 1, team.id)
    assert (
        told(captain) == told(boss) == ["Tuesday Mixed: Bowler Sub offers to stand in for Team 1 in week 1."]
    )

    client.force_login(captain)
    assert "Bowler Sub for Team 1" in client.get(reverse("league-people", args=[league.id])).text
    client.post(
        reverse("league-accept-stand-in", args=[league.id]), {"bowler": sub.id, "place": f"1-{team.id}"}
    )
    assert (told(captain), told(sub.player)) == ([], ["Tuesday Mixed: you can bowl for Team 1 in week 1."])
    start_game(sub.player, league.id, 1, team.id)
    start(league, "1B")
    assert list(team.series.order_by("position").values_list("bowler__name", flat=True)) == [
        "Bowler 1B",
        "Bowler Sub",
    ]
    with pytest.raises(Conflict, match="lineup is full"):
        start(league, "1A")


def test_only_the_teams_captain_or_an_organizer_decides(league, sub, team):
    other = league.teams.last()
    offer_to_stand_in(sub.player, league.id, 1, other.id)
    for somebody in sub.player, player(league, "2A"), player(league, "1B"):
        with pytest.raises(Forbidden):
            accept_stand_in(somebody, league.id, 1, other.id, sub.id)
    with pytest.raises(Forbidden):
        cancel_stand_in(player(league, "1B"), league.id, sub.stand_ins.get().id)


def test_consent_is_for_one_team_and_one_week(league, boss, sub, team, time_machine):
    for _ in range(2):
        accept_stand_in(boss, league.id, 1, team.id, sub.id)
    with pytest.raises(Forbidden):
        start_game(sub.player, league.id, 1, league.teams.last().id)
    with pytest.raises(Conflict, match="standing in for Team 1"):
        accept_stand_in(boss, league.id, 1, league.teams.last().id, sub.id)
    next_week(time_machine)
    with pytest.raises(Forbidden):
        start_game(sub.player, league.id, 2, team.id)


def test_either_side_can_change_its_mind_until_the_substitute_starts(league, boss, sub, team, client):
    for canceller, news in (boss, "Team 1 does not need you"), (sub.player, "Offer to stand in"):
        accept_stand_in(boss, league.id, 1, team.id, sub.id)
        client.force_login(canceller)
        client.post(reverse("league-cancel-stand-in", args=[league.id, sub.stand_ins.get().id]))
        client.force_login(sub.player)
        home = client.get("/").text
        assert (news in home, "you can bowl for" in home) == (True, False)
        with pytest.raises(Forbidden):
            start(league, "Sub")
    accept_stand_in(boss, league.id, 1, team.id, sub.id)
    bowl_a_ball_and_resign(league, "Sub")
    with pytest.raises(Conflict, match="has begun"):
        cancel_stand_in(boss, league.id, sub.stand_ins.get().id)


def test_a_substitute_cannot_have_a_full_team_or_another_leagues(league, boss, sub, team, make_league):
    start(league, "1A")
    start(league, "1B")
    with pytest.raises(Invalid):
        accept_stand_in(boss, league.id, 1, team.id, sub.id)
    with pytest.raises(NotFound):
        offer_to_stand_in(sub.player, league.id, 1, make_league().teams.first().id)


def test_nobody_stands_in_against_their_own_team_even_with_consent(league, boss, team, make_player):
    leaver = leave(league, "1A")
    join(make_player("new"), league, "New", team)
    returner, opponents = join(leaver, league), league.teams.last()
    for bowler in returner, entry(league, "1B"):
        with pytest.raises(Invalid, match="never against their own team"):
            accept_stand_in(boss, league.id, 1, opponents.id, bowler.id)
    accept_stand_in(boss, league.id, 1, team.id, returner.id)
    assert start(league).league_game.series.team == team


@pytest.mark.parametrize("week_is_closed", [False, True])
def test_removing_a_leavers_games_frees_the_place_for_the_real_bowler(
    league, boss, sub, team, client, time_machine, week_is_closed
):
    accept_stand_in(boss, league.id, 1, team.id, sub.id)
    for _ in range(2):
        table = start(league, "Sub")
        bowl_next(table, gutter)
        resign(table.id, sub.player)
    bowl_a_ball_and_resign(league, "1B")
    leave(league, "Sub")
    if week_is_closed:
        next_week(time_machine)
    client.force_login(boss)
    answers = {"do": "remove-series", "series": sub.series.get().id, "reason": "Not ours"}
    shown = confirm(client, reverse("league-reopen-game", args=[league.id, 1]), answers)
    line = "Bowler Sub, for Team 1: 0, 0, removed"
    assert line in shown
    assert Correction.objects.get(reason="Not ours").changes[0] == line
    time_machine.shift(timedelta(hours=47))
    open_and_close_weeks()
    bowl_a_ball_and_resign(league, "1A")
    assert (kinds(league, "1A"), sub.series.count()) == (["abandoned"], 0)


def test_a_game_struck_out_in_play_never_counts_and_its_bowler_needs_consent_again(league, boss, sub, team):
    accept_stand_in(boss, league.id, 1, team.id, sub.id)
    table = start(league, "Sub")
    with pytest.raises(Forbidden):
        remove_series(player(league, "1B"), league.id, sub.series.get().id, "Mine", approval=APPROVED)
    remove_series(boss, league.id, sub.series.get().id, "Wrong team", approval=APPROVED)
    bowl_out(table, gutter)
    assert (Game.objects.count(), StandIn.objects.count()) == (0, 0)
    with pytest.raises(Forbidden):
        start(league, "Sub")
