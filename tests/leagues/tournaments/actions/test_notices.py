from datetime import timedelta

import pytest
from django.utils import timezone

from games.notifications import outbox
from games.notifications.models import Channel, Notice
from leagues.tournaments.actions.calling_off import call_off
from leagues.tournaments.actions.entering import enter, withdraw
from leagues.tournaments.actions.lock import locked_tournament
from leagues.tournaments.actions.sweeping import bring_up_to_date, sweep
from leagues.tournaments.models import Kind
from tests.leagues.tournaments.actions import steps
from tests.leagues.tournaments.actions.steps import in_finals, press_bowl, store_games, store_match
from tests.leagues.tournaments.steps import WINDOW, online

MINUTE = timedelta(minutes=1)


def told(player):
    return [notice.text for notice in outbox.shown_to(player.pk) if notice.kind == "tournament"]


def test_those_who_entered_early_hear_that_qualifying_has_opened(ann, bob, time_machine):
    ann.time_zone = "Europe/Berlin"
    ann.save()
    tournament = online(ann, opens_at=timezone.now() + 10 * MINUTE)
    assert told(ann) == []
    time_machine.shift(10 * MINUTE)
    sweep()
    enter(bob, tournament.id)
    assert (told(ann), told(bob)) == (["Open: qualifying is open until Tue 5 Jan, 14:00 CET."], [])
    press_bowl(ann, tournament)
    assert told(ann) == []


def test_only_those_with_games_left_hear_that_it_closes_soon(ann, bob, cyd, time_machine):
    tournament = online(ann, bob, cyd, games=2)
    store_games(tournament, 100, 100)
    tournament.entries.get(player=ann).scores.create(number=2, pins=100)
    time_machine.shift(44 * MINUTE)
    sweep()
    assert not Notice.objects.exists()
    time_machine.shift(2 * MINUTE)
    sweep()
    assert told(ann) == []
    assert told(bob) == ["Open: you have 1 game left, and qualifying closes Tue 5 Jan, 13:00 UTC."]
    assert "2 games left" in told(cyd)[0]
    withdraw(cyd, tournament.id)
    assert told(cyd) == []


def test_a_match_is_called_and_then_the_opponent_waits_and_then_it_starts(ann, bob, cyd):
    tournament = in_finals(ann, bob, cyd)
    assert told(ann) == []
    assert told(bob) == ["Open: your match against cyd is ready. Turn up by Tue 5 Jan, 12:15 UTC."]
    press_bowl(cyd, tournament)
    assert told(cyd) == []
    assert told(bob) == ["Open: cyd is waiting for you. Turn up by Tue 5 Jan, 12:15 UTC."]
    press_bowl(bob, tournament)
    assert told(bob) == told(cyd) == []


def test_somebody_who_turned_up_and_went_away_hears_when_their_opponent_comes(ann, bob, time_machine):
    tournament = in_finals(ann, bob)
    press_bowl(ann, tournament)
    time_machine.shift(5 * MINUTE)
    press_bowl(bob, tournament)
    assert ("bob is waiting" in told(ann)[0], told(bob)) == (True, [])


def test_a_tie_calls_both_to_a_roll_off_and_everybody_hears_the_result(ann, bob):
    tournament = in_finals(ann, bob)
    store_match(tournament, {ann: 180, bob: 180})
    assert told(ann) == ["Open: you tied with bob. Turn up for a one-ball roll-off by Tue 5 Jan, 12:15 UTC."]
    store_match(tournament, {ann: 9, bob: 10})
    assert told(ann) == ["Open: bob won, and you finished in place 2 of 2."]
    assert told(bob) == ["You won Open!"]


def test_a_notice_is_sent_once_however_often_the_opponent_asks(ann, bob, time_machine):
    tournament = in_finals(ann, bob)
    sent = []
    for _ in range(3):
        press_bowl(bob, tournament)
        time_machine.shift(MINUTE)
        sent += [each.player for each in outbox.unsent(Channel.MAIL) if outbox.claim(each, Channel.MAIL)]
    assert sent == [ann]


def test_an_old_result_is_not_told_again(ann, time_machine):
    tournament = in_finals(ann)
    time_machine.shift(timedelta(days=100))
    outbox.delete_old_notices()
    bring_up_to_date(tournament.id)
    assert not Notice.objects.exists()


def test_calling_off_takes_the_place_of_a_call(ann, bob):
    with locked_tournament(in_finals(ann, bob).id) as loaded:
        call_off(loaded)
    assert told(ann) == ["Open has been called off."]


def test_the_daily_open_sends_no_mail(ann, time_machine):
    store_games(online(ann, kind=Kind.DAILY), 100)
    for wait in WINDOW, MINUTE:
        time_machine.shift(wait)
        sweep()
    assert (outbox.unsent(Channel.PUSH).count(), outbox.unsent(Channel.MAIL).count()) == (1, 0)


@pytest.mark.parametrize("terms", [{"kind": Kind.TOUR}, {"venue": "alley"}])
def test_a_stop_on_the_tour_and_a_tournament_at_an_alley_send_nothing(ann, bob, terms):
    tournament = in_finals(ann, bob, **terms)
    store_match(tournament, {ann: 200, bob: 100})
    assert (steps.stage_of(tournament), Notice.objects.count()) == ("finished", 0)
