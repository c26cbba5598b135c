"""What somebody alone is told and offered at the table, and finds when they come back to it."""

from datetime import timedelta

import pytest

from games.realtime import downtime
from games.tables.actions.leaving import resign
from games.tables.models import Status
from leagues.tournaments.actions.bowling import bowl
from leagues.tournaments.daily.actions import enter_daily_open
from leagues.tournaments.models import Score, Tournament
from leagues.tournaments.tour.actions import start_or_resume
from tests.bowling_site.pages.reading import words_of
from tests.games.tables.lines import bowl_next, gutter, now_at
from tests.leagues.tournaments.tour.steps import (
    client_of,
    play_stop,
    press,
    run_the_clocks,
    score_running_games,
)


@pytest.fixture(autouse=True)
def _ten_to_midnight(time_machine):
    time_machine.move_to("2027-01-05T23:49:30Z")


def one_ball(tournament, player):
    bowl_next(table := bowl(player, tournament.id), gutter)
    return table


def test_a_place_waits_for_the_whole_field_and_the_board_then_shows_every_rival(ann):
    url, client = one_ball(start_or_resume(ann, 1, by_hand=False), ann).get_absolute_url(), client_of(ann)
    assert words_of(client.get(url), "#event-summary") == "Qualifying · the top 3 make the cut"
    Score.objects.exclude(entry__player=ann).update(pins=7, frame=1)
    page = client.get(url)
    assert words_of(page, "#event-summary") == "Qualifying · 6th of 6, 7 below the cut"
    assert words_of(page, "#event-board").count(" Bot ") == 5


@pytest.mark.parametrize("by_hand", [True, False])
def test_one_press_at_the_lane_tries_the_same_stop_again_in_the_same_way(ann, by_hand):
    play_stop(ann, 1, pins=200)
    missed, client = start_or_resume(ann, 1, by_hand=by_hand), client_of(ann)
    url = bowl(ann, missed.id).get_absolute_url()
    assert "Try again" not in words_of(client.get(url))
    score_running_games(missed, ann, pins=50)
    assert press(client, url, "Try again").url == press(client, url, "Try again").url != url
    again = Tournament.objects.latest("created_at")
    assert (again != missed, again.tour_stop, again.by_hand) == (True, 1, by_hand)


def test_a_game_is_still_there_after_twelve_days_on_a_site_that_never_stopped(ann, time_machine, monkeypatch):
    monkeypatch.setattr(downtime, "measure", lambda since, now: downtime.Downtime(since, [], known_until=now))
    table, client = one_ball(start_or_resume(ann, 1, by_hand=False), ann), client_of(ann)
    time_machine.shift(timedelta(days=12))
    run_the_clocks()
    assert press(client, "/", "Resume").url == table.get_absolute_url()


def test_the_home_page_leads_to_the_opens_second_game_in_the_way_that_was_entered(ann):
    daily, client = enter_daily_open(ann, by_hand=True), client_of(ann)
    score_running_games(daily, ann, pins=100)
    assert press(client, "/", "Carry on").url == bowl(ann, daily.id).get_absolute_url()
    score_running_games(daily, ann, pins=100)
    assert words_of(client.get("/"), "#daily-open-card").endswith("closes in 10 minutes. See how you stand")


def test_midnight_lets_a_running_game_finish_and_says_why_there_is_no_second(ann, time_machine):
    daily, client = enter_daily_open(ann, by_hand=False), client_of(ann)
    url = (table := one_ball(daily, ann)).get_absolute_url()
    time_machine.shift(timedelta(minutes=11))
    run_the_clocks()
    assert client.post("/daily-open/bowl", {"by_hand": "false"}).url == url
    resign(table.id, ann)
    run_the_clocks()
    assert "It closed before you started game 2." in words_of(client.get(url), "#event-outcome")
    assert client.post("/daily-open/bowl", {"by_hand": "false"}).url != url


def test_a_site_that_was_off_for_days_keeps_the_game_and_then_closes_its_open(ann, time_machine):
    daily, client = enter_daily_open(ann, by_hand=False), client_of(ann)
    table = one_ball(daily, ann)
    run_the_clocks()
    time_machine.shift(timedelta(days=4))
    run_the_clocks()
    assert now_at(table).table.status == Status.PLAYING
    for _game in range(2):
        score_running_games(daily, ann, pins=300)
    assert daily.entries.get(player=ann).place == 1
    assert "yesterday" not in words_of(client.get("/"), "#daily-open-card").lower()
