"""The site's outages, and changes to its clock, cost nobody any time."""

from datetime import timedelta

from django.utils import timezone

from games.realtime.downtime import record_heartbeat
from games.realtime.models import Heartbeat, Outage
from leagues.tournaments.actions.sweeping import sweep
from leagues.tournaments.models import Kind
from tests.leagues.tournaments.actions.steps import in_finals, press_bowl, stage_of, start_match, store_games
from tests.leagues.tournaments.steps import WINDOW, load, online

MINUTE = timedelta(minutes=1)


def go_down_for(length, time_machine):
    Outage.objects.create(part="web", started_at=timezone.now(), ended_at=timezone.now() + length)
    time_machine.shift(length)
    sweep()


def minutes_until(moment):
    return round((moment - timezone.now()) / MINUTE)


def test_an_outage_over_the_close_is_given_back_except_in_the_daily_open(ann, time_machine):
    hosted, daily = online(ann), online(ann, kind=Kind.DAILY)
    store_games(daily, 100)
    time_machine.shift(WINDOW - 10 * MINUTE)
    go_down_for(30 * MINUTE, time_machine)
    assert (stage_of(hosted), stage_of(daily)) == ("qualifying", "finished")
    assert minutes_until(load(hosted).tournament.due_at) == 30


def test_nobody_is_absent_from_a_match_because_the_site_was_down(ann, bob, time_machine):
    tournament = in_finals(ann, bob)
    time_machine.shift(MINUTE)
    go_down_for(60 * MINUTE, time_machine)
    assert minutes_until(load(tournament).tournament.due_at) == 15
    assert start_match(tournament, ann, bob).status == "playing"


def test_nothing_closes_until_the_site_is_known_to_have_been_up(ann, time_machine):
    tournament = online(ann)
    store_games(tournament, 100)
    time_machine.shift(WINDOW - timedelta(seconds=1))
    record_heartbeat(Heartbeat.Part.WEB)
    time_machine.shift(timedelta(seconds=2))
    sweep()
    assert stage_of(tournament) == "qualifying"
    record_heartbeat(Heartbeat.Part.WEB)
    sweep()
    assert stage_of(tournament) == "finished"


def test_a_clock_put_back_keeps_a_matchs_time_and_keeps_qualifying_open(
    ann, bob, time_machine, django_capture_on_commit_callbacks
):
    finals, qualifying = in_finals(ann, bob), online(ann)
    time_machine.shift(5 * MINUTE)
    record_heartbeat(Heartbeat.Part.WEB)
    time_machine.shift(-timedelta(days=1))
    with django_capture_on_commit_callbacks(execute=True):
        record_heartbeat(Heartbeat.Part.WEB)
    loaded = load(finals)
    assert minutes_until(loaded.due_by(*loaded.draw.matches)) == 10
    assert start_match(finals, ann, bob).status == "playing"
    assert press_bowl(ann, qualifying).status == "playing"
