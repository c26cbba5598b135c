from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta
from threading import Barrier

import pytest
from django.db import connection
from django.urls import reverse

from games.core.errors import Conflict, Forbidden, Invalid, NotFound
from games.tables.actions.due import handle_due_table
from games.tables.actions.leaving import resign
from games.tables.actions.moderation import void
from games.tables.actions.seating import open_table
from games.tables.models import Table
from games.tables.options import TableOptions
from leagues.models import Correction, Game, Series
from leagues.online.actions.bowling import start_game
from leagues.online.actions.periodic import open_and_close_weeks
from leagues.online.actions.reopening import reopen_game
from leagues.rosters.entering_averages import lane_average
from tests.games.tables.lines import bowl_next, bowl_out, gutter, some_pins
from tests.leagues.online import steps
from tests.leagues.online.steps import bowl_a_ball_and_resign, confirm, kinds, player, start

league = steps.league


def test_a_doubled_click_starts_one_public_game_on_the_leagues_lane(league, client):
    client.force_login(player(league, "1A"))
    assert "Bowl game 1 of 2" in client.get("/").text
    clicks = [client.post(reverse("league-bowl", args=[league.id, 1])).url for _ in range(2)]
    table = Table.objects.get()
    assert clicks == [table.get_absolute_url()] * 2
    assert (table.lane, table.private, table.seats.count()) == ("house", False, 1)
    assert "Return to game 1" in client.get("/").text


def test_a_finished_game_goes_on_the_sheet(league):
    total = bowl_out(start(league), some_pins).seats[0].total
    assert total > 0
    assert Game.objects.values_list("kind", "score").get() == ("bowled", total)


def test_a_resigned_game_counts_and_cannot_be_restarted(league):
    bowl_a_ball_and_resign(league)
    bowl_a_ball_and_resign(league)
    assert kinds(league) == ["abandoned", "abandoned"]
    with pytest.raises(Conflict, match="all your games"):
        start(league)


def test_a_game_left_past_its_clock_is_abandoned(league, time_machine):
    table = start(league)
    bowl_next(table, gutter)
    time_machine.shift(timedelta(minutes=6))
    handle_due_table(table.id)
    assert Game.objects.values_list("kind", "score").get() == ("abandoned", 0)


def test_a_place_is_not_kept_without_a_ball(league):
    resign(start(league).id, player(league, "1A"))
    assert not Series.objects.exists()


def test_the_result_leads_to_the_next_game_and_then_to_the_sheet(league, client):
    client.force_login(player(league, "1A"))
    first, last = (client.get(bowl_a_ball_and_resign(league).get_absolute_url()).text for _ in range(2))
    assert "Bowl the next game" in first
    assert "Bowl the next game" not in last
    assert "See the sheet" in last
    assert "Play again" not in first + last


def test_only_a_leagues_bowlers_bowl_and_only_in_the_open_week(league, make_player):
    with pytest.raises(Forbidden):
        start_game(make_player("stranger"), league.id, 1)
    with pytest.raises(Conflict):
        start(league, week=2)


def test_a_void_game_can_be_bowled_again(league):
    void(bowl_a_ball_and_resign(league).id)
    assert (kinds(league), Correction.objects.get().by) == ([], None)
    assert start(league).league_game.number == 1


def test_a_game_reopened_in_a_closed_week_has_two_days(league, client, time_machine):
    time_machine.move_to(league.weeks.first().closes_at)
    open_and_close_weeks()
    client.force_login(league.organizers.get())
    assert (
        "Bowler 1A, game 2: absentee" in client.get(reverse("league-reopen-game", args=[league.id, 1])).text
    )
    for game in Game.objects.filter(series__bowler__name="Bowler 1A"):
        url, answers = (
            reverse("league-reopen-game", args=[league.id, 1]),
            {"game": game.id, "reason": "Storm"},
        )
        assert "Optional." not in client.post(url, answers).text
        confirm(client, url, answers)
    assert {(entry.by, entry.reason) for entry in Correction.objects.all()} == {
        (league.organizers.get(), "Storm")
    }
    time_machine.shift(timedelta(hours=47))
    open_and_close_weeks()
    bowl_a_ball_and_resign(league)
    with pytest.raises(Conflict):
        start(league, "1B")
    time_machine.shift(timedelta(hours=1))
    open_and_close_weeks()
    assert kinds(league) == ["abandoned", "absentee"]


def test_reopening_takes_a_reason_and_this_leagues_organizer(league, make_league, client):
    game, other = bowl_a_ball_and_resign(league).league_game, make_league(venue="online", lane="house")
    with pytest.raises(Invalid):
        reopen_game(league.organizers.get(), league.id, game.id, " ")
    with pytest.raises(Forbidden):
        reopen_game(other.organizers.get(), league.id, game.id, "Mine")
    with pytest.raises(NotFound):
        reopen_game(other.organizers.get(), other.id, game.id, "Mine")
    client.force_login(other.organizers.get())
    assert client.get(reverse("league-reopen-game", args=[league.id, 1])).status_code == 403
    assert kinds(league) == ["abandoned"]


def test_an_entering_average_takes_three_whole_games_on_the_lane(league, make_player):
    ann = make_player("ann")

    def practise(lane):
        return bowl_out(open_table(ann, TableOptions(seats=1, lane=lane)), some_pins).seats[0].total

    totals = [practise("house"), practise("house")]
    practise("sport")
    resign(open_table(ann, TableOptions(seats=1)).id, ann)
    assert lane_average(ann, league) is None
    totals.append(practise("house"))
    assert lane_average(ann, league) == sum(totals) // 3


@pytest.mark.django_db(transaction=True)
def test_clicks_at_the_same_moment_start_one_game(league):
    bowler, together = player(league, "1A"), Barrier(4)

    def click(_):
        with closing(connection):
            together.wait()
            return start_game(bowler, league.id, 1).id

    with ThreadPoolExecutor(4) as clicks:
        tables = set(clicks.map(click, range(4)))
    assert tables == {Table.objects.get().id}
