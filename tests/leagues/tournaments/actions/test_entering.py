from datetime import timedelta

import pytest
from django.utils import timezone

from games.core.errors import Conflict, Forbidden
from games.players.guests import SignUpRequired, add_guest
from games.players.models import Player
from games.players.signals import player_mark_changed
from games.tables.models import Frame, Seat, Table
from leagues.tournaments.actions import entering, lock
from leagues.tournaments.actions.bowling import bowl
from leagues.tournaments.actions.calling_off import call_off
from leagues.tournaments.actions.entering import enter, withdraw
from leagues.tournaments.actions.lock import locked_tournament
from leagues.tournaments.actions.sweeping import bring_up_to_date, sweep
from leagues.tournaments.models import Kind
from tests.leagues.tournaments.actions import steps
from tests.leagues.tournaments.actions.steps import in_finals, places_in, stage_of, store_games
from tests.leagues.tournaments.steps import WINDOW, load, online


def has_bowled(player, *totals, lane="house"):
    now = timezone.now()
    for total in totals:
        table = Table.objects.create(
            status="finished", ruleset="ten-pin", lane=lane, engine=1, clock_s=60, finished_at=now
        )
        seat = Seat.objects.create(table=table, number=0, player=player, total=total, finished_at=now)
        Frame.objects.create(seat=seat, number=10, marks=[], splits=[], total=total)


def mark(player, is_marked=True):
    steps.set_mark(player, is_marked)
    player_mark_changed.send(Player, player=player)


def board_of(tournament):
    loaded = load(tournament)
    return [loaded.entries[block.entry].name for block in loaded.standings]


# By sliders, a newcomer's figure is 76% of a good average of 248, to the nearest ten.
@pytest.mark.parametrize(
    ("totals", "average"), [((200, 210, 222), 210), ((250, 250), 190), ((40, 50, 60), 190), ((), 190)]
)
def test_an_entering_average_needs_three_games_and_is_never_under_a_newcomers(ann, totals, average):
    has_bowled(ann, *totals)
    has_bowled(ann, 300, 300, 300, lane="classic")
    assert enter(ann, online(handicap_percent=90).id).average == average


def test_by_hand_a_newcomer_enters_at_120_and_a_bot_at_its_levels_average(ann):
    has_bowled(ann, 250, 250, 250)
    tournament = online(ann, bots=[2], handicap_percent=90, by_hand=True)
    assert [entry.average for entry in tournament.entries.all()] == [120, 130]


def test_leaving_and_entering_again_does_not_change_an_average(ann):
    has_bowled(ann, 240, 240, 240)
    tournament = online(ann, handicap_percent=90)
    withdraw(ann, tournament.id)
    has_bowled(ann, 0, 0, 0)
    assert enter(ann, tournament.id).average == 240


def test_a_scratch_tournament_needs_no_average(ann):
    assert enter(ann, online().id).average is None


@pytest.mark.parametrize("terms", [{"is_public": True}, {"kind": Kind.DAILY}])
def test_a_marked_player_cannot_enter_a_public_tournament(ann, terms):
    mark(ann)
    with pytest.raises(Forbidden, match="unfair play"):
        enter(ann, online(**terms).id)


def test_a_mark_takes_a_player_out_of_public_tournaments_until_it_is_undone(ann):
    public, by_link, stop = online(ann, is_public=True), online(ann), online(ann, kind=Kind.TOUR, games=2)
    for tournament in public, by_link, stop:
        store_games(tournament, 200)
    mark(ann)
    assert [board_of(each) for each in (public, by_link, stop)] == [[], ["ann"], ["ann"]]
    with pytest.raises(Forbidden):
        enter(ann, public.id)
    mark(ann, is_marked=False)
    assert board_of(public) == ["ann"]


def test_undoing_a_mark_does_not_put_back_somebody_who_had_withdrawn(ann):
    tournament = online(ann, is_public=True)
    withdraw(ann, tournament.id)
    mark(ann)
    mark(ann, is_marked=False)
    assert tournament.entries.get().withdrawal == "own"


def test_a_mark_in_the_finals_resigns_the_game_and_undoing_it_comes_too_late(ann, bob, cyd):
    tournament = in_finals(ann, bob, cyd, is_public=True)
    table = steps.start_match(tournament, bob, cyd)
    mark(bob)
    mark(bob, is_marked=False)
    assert table.seats.get(player=bob).departure == "resigned"
    loaded = load(tournament)
    assert [loaded.entries[pk].name for pk in loaded.draw.matches[-1].entries] == ["ann", "cyd"]
    assert loaded.entry_of(bob).withdrawal == "barred"


def test_a_marked_player_does_not_win_even_if_the_signal_is_lost(ann, bob, time_machine):
    tournament = online(ann, bob, is_public=True)
    store_games(tournament, 300, 100)
    steps.set_mark(ann)
    time_machine.shift(WINDOW)
    sweep()
    assert places_in(tournament) == {"ann": None, "bob": 1}


def test_a_guest_may_enter_by_link_and_the_daily_open_but_no_other_public_tournament(db):
    guest = add_guest()
    for terms in {}, {"kind": Kind.DAILY, "is_public": True}:
        assert enter(guest, online(**terms).id).player == guest
    with pytest.raises(SignUpRequired):
        enter(guest, online(is_public=True).id)


def test_entries_close_on_time_even_if_the_sweep_is_late(ann, time_machine):
    tournament = online()
    time_machine.shift(WINDOW + timedelta(seconds=1))
    with pytest.raises(Conflict, match="closed"):
        enter(ann, tournament.id)


@pytest.mark.parametrize(("kind", "limit"), [(Kind.HOSTED, "MAX_ENTRIES"), (Kind.DAILY, "MAX_DAILY_ENTRIES")])
def test_every_tournament_can_be_full(ann, bob, monkeypatch, kind, limit):
    monkeypatch.setattr(entering, limit, 1)
    tournament = online(kind=kind)
    assert enter(ann, tournament.id) == enter(ann, tournament.id)
    with pytest.raises(Conflict, match="full"):
        enter(bob, tournament.id)


def test_calling_off_voids_the_running_games_and_lists_no_correction(ann):
    tournament = online(ann, bots=[1], finals="stepladder", finalists=2)
    bowl(ann, tournament.id)
    for _twice in range(2):
        with locked_tournament(tournament.id) as loaded:
            call_off(loaded)
        bring_up_to_date(tournament.id)
    loaded = load(tournament)
    assert [table.status for table in Table.objects.all()] == ["void", "void"]
    assert (stage_of(tournament), loaded.tournament.due_at, loaded.scores) == ("called_off", None, [])
    assert not tournament.amendments.exists()


def test_ending_many_games_brings_the_tournament_up_to_date_once_more(transactional_db, ann, monkeypatch):
    tournament, pushes = online(ann, bots=[1] * 5), []
    with locked_tournament(tournament.id) as loaded:
        call_off(loaded)
    monkeypatch.setattr(lock, "push_tournament", pushes.append)
    sweep()
    assert (len(pushes), Table.objects.filter(status="void").count()) == (2, 5)


def test_a_tournament_that_is_called_off_in_qualifying_has_no_draw(ann, bob):
    tournament = online(ann, bob, finals="stepladder", finalists=2)
    store_games(tournament, 200, 100)
    with locked_tournament(tournament.id) as loaded:
        call_off(loaded)
    assert load(tournament).draw.matches == ()


def test_a_finished_tournament_cannot_be_called_off(ann):
    tournament = in_finals(ann)
    with pytest.raises(Conflict, match="over"), locked_tournament(tournament.id) as loaded:
        call_off(loaded)
