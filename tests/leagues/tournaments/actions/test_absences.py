"""People who do not bowl, do not turn up, or go."""

from datetime import timedelta

import pytest

from games.players.actions import reinstate, suspend
from games.tables.actions.due import handle_due_table
from games.tables.actions.leaving import resign
from games.tables.models import Table
from leagues.tournaments.actions.bowling import bowl
from leagues.tournaments.actions.discarding import discard_tournament
from leagues.tournaments.actions.entering import withdraw
from leagues.tournaments.actions.sweeping import sweep
from leagues.tournaments.models import Kind, Score, Tournament
from tests.games.tables.lines import bowl_next, some_pins
from tests.leagues.tournaments.actions import steps
from tests.leagues.tournaments.actions.steps import in_finals, places_in, press_bowl, stage_of
from tests.leagues.tournaments.steps import WINDOW, load, online

TIME_TO_TURN_UP = timedelta(minutes=15)


def test_a_game_with_no_ball_can_be_started_again(ann):
    tournament = online(ann)
    resign((first := bowl(ann, tournament.id)).id, ann)
    assert bowl(ann, tournament.id) != first
    assert load(tournament).standings == []


def test_somebody_who_opens_a_game_and_never_bowls_delays_the_end_by_one_clock(ann, time_machine):
    tournament = online(ann, bots=[1], games=2)
    time_machine.shift(WINDOW - timedelta(minutes=1))
    table = bowl(ann, tournament.id)
    Score.objects.filter(entry__bot=1).update(state="bowled", pins=100)
    time_machine.shift(timedelta(minutes=2))
    sweep()
    assert (stage_of(tournament), load(tournament).tournament.due_at) == ("last_games", None)
    assert Table.objects.count() == 2, "The bot starts no second game for somebody who may never bowl."
    time_machine.shift(timedelta(minutes=5))
    handle_due_table(table.id)
    sweep()
    assert stage_of(tournament) == "called_off"


def test_a_game_whose_table_is_deleted_holds_nothing_up(ann):
    tournament = online(ann)
    bowl(ann, tournament.id).delete()
    assert bowl(ann, tournament.id).status == "playing"


def test_whoever_turns_up_beats_whoever_does_not(ann, bob, time_machine):
    tournament = in_finals(ann, bob)
    press_bowl(bob, tournament)
    time_machine.shift(TIME_TO_TURN_UP)
    sweep()
    assert places_in(tournament) == {"ann": 2, "bob": 1}


def test_two_who_turn_up_at_different_times_start_at_the_deadline(ann, bob, time_machine):
    tournament = in_finals(ann, bob)
    for player in ann, bob:
        assert press_bowl(player, tournament) == "waiting_for_opponent"
        time_machine.shift(TIME_TO_TURN_UP / 2)
    sweep()
    assert [seat.name for seat in Table.objects.get().seats.all()] == ["bob", "ann"]


def test_a_suspended_finalist_resigns_their_match_at_once(ann, bob, cyd, django_capture_on_commit_callbacks):
    tournament = in_finals(ann, bob)
    table = steps.start_match(tournament, ann, bob)
    with django_capture_on_commit_callbacks(execute=True):
        suspend(ann, by=cyd)
    assert table.seats.get(player=ann).departure == "resigned"
    assert places_in(tournament) == {"ann": 2, "bob": 1}


@pytest.mark.parametrize("finals", ["none", "stepladder"])
def test_a_suspended_leader_does_not_win_even_if_the_signal_is_lost(ann, bob, cyd, time_machine, finals):
    tournament = online(ann, bob, finals=finals, finalists=2)
    steps.store_games(tournament, 300, 100)
    suspend(ann, by=cyd)
    time_machine.shift(WINDOW)
    sweep()
    assert places_in(tournament) == {"ann": None, "bob": 1}


def test_somebody_who_is_reinstated_before_the_close_has_their_games_back(
    ann, bob, cyd, time_machine, django_capture_on_commit_callbacks
):
    tournament = online(ann, bob)
    steps.store_games(tournament, 300, 100)
    with django_capture_on_commit_callbacks(execute=True):
        suspend(ann, by=cyd)
    assert len(load(tournament).standings) == 1
    with django_capture_on_commit_callbacks(execute=True):
        reinstate(ann)
    time_machine.shift(WINDOW)
    sweep()
    assert places_in(tournament) == {"ann": 1, "bob": 2}


def test_a_walkover_stands_when_its_winner_loses_and_then_withdraws(ann, bob, cyd, make_player):
    dee, eve = make_player("dee"), make_player("eve")
    tournament = in_finals(ann, bob, cyd, dee, eve)
    withdraw(dee, tournament.id)
    steps.store_match(tournament, {eve: 200, cyd: 100})
    steps.store_match(tournament, {eve: 100, bob: 200})
    withdraw(eve, tournament.id)
    steps.store_match(tournament, {ann: 100, bob: 200})
    assert places_in(tournament) == {"bob": 1, "ann": 2, "eve": 3, "cyd": 4, "dee": 5}


def test_two_bots_of_one_name_each_get_their_own_score(ann):
    tournament = in_finals(ann, bots=[1, 1])
    table = Table.objects.get()
    handle_due_table(table.id)
    table.seats.filter(number=0).update(total=150)
    Table.objects.update(status="finished")
    press_bowl(ann, tournament)
    assert list(table.tournament_scores.order_by("pk").values_list("pins", flat=True)) == [150, None]


def test_the_bots_stop_when_a_tours_player_leaves_its_finals(ann):
    tournament = in_finals(ann, bots=[1, 2], kind=Kind.TOUR)
    withdraw(ann, tournament.id)
    assert (stage_of(tournament), Table.objects.get().status) == ("called_off", "void")


def test_discarding_a_tournament_leaves_only_peoples_tables(ann, bob):
    tournament, other = online(ann, bots=[1]), online(bob, bots=[1])
    bowl_next(own := bowl(ann, tournament.id), some_pins)
    for _twice in range(2):
        discard_tournament(tournament.id)
    assert list(Tournament.objects.all()) == [other]
    assert set(Table.objects.all()) == {own, Score.objects.get().table}
