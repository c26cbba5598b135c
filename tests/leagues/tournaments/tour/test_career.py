import pytest
from django.utils import timezone

from games.core.errors import Forbidden, RateLimited
from games.players.models import Player
from games.tables.models import Status, Table
from leagues.tournaments.models import Tournament
from leagues.tournaments.tour import actions
from leagues.tournaments.tour.actions import start_or_resume
from leagues.tournaments.tour.career import Career
from leagues.tournaments.tour.stops import STOPS
from physics import PATTERNS
from tests.bowling_site.pages.reading import words_of
from tests.leagues.tournaments.steps import load, online
from tests.leagues.tournaments.tour.steps import client_of, play_stop, score_running_games


def states(player):
    return [progress.state for progress in Career.of(player).stops[:3]]


def test_each_lane_that_wears_has_one_stop_and_each_stop_its_own_prize():
    wearing = sorted(name for name, pattern in PATTERNS.items() if pattern.wears)
    assert sorted(stop.lane for stop in STOPS.values()) == wearing
    assert len({stop.prize.name for stop in STOPS.values()}) == 8


@pytest.mark.parametrize("stop", STOPS.values(), ids=lambda stop: stop.lane)
def test_a_stop_has_a_cut_to_miss_and_a_stronger_field_by_sliders(stop):
    by_hand, by_sliders = ([bot.level for bot in stop.bots(by_hand=way)] for way in (True, False))
    assert stop.finalists < stop.bowlers == 1 + len(by_sliders)
    assert sum(by_sliders) > sum(by_hand)


def test_one_press_takes_a_visitor_to_the_lane_in_their_way_and_hand_and_another_comes_back(db, client):
    first = client.post("/tour/bowl", {"by_hand": "true", "hand": "left"})
    table = Table.objects.get(seats__player=Player.objects.get())
    assert first.url == table.get_absolute_url()
    assert (table.by_hand, table.lane, table.seats.get().hand) == (True, "house", "left")
    assert client.post("/tour/bowl", {"by_hand": "false"}).url == first.url
    assert Tournament.objects.count() == 1
    assert "In progress, by hand" in words_of(client.get("/tour"))
    assert "Maple Lanes Open" in words_of(client.get("/"), "#own")


def test_a_locked_stop_is_refused_and_makes_no_guest(db, client):
    assert "Win stop 1 to open this one." in words_of(client.post("/tour/bowl", {"stop": 2}))
    assert client.post("/tour/bowl", {"stop": 9}).url == "/tour"
    assert not Player.objects.exists()


def test_a_win_opens_the_next_stop_and_no_other(ann):
    assert states(ann) == ["open", "locked", "locked"]
    play_stop(ann, 1, pins=200)
    assert states(ann) == ["won", "open", "locked"]
    assert start_or_resume(ann, None, by_hand=False).tour_stop == 2
    with pytest.raises(Forbidden):
        start_or_resume(ann, 3, by_hand=False)


def test_missing_the_cut_offers_another_try_while_the_bots_are_still_in_their_finals(ann):
    missed = start_or_resume(ann, 1, by_hand=True)
    score_running_games(missed, ann, pins=50)
    assert load(missed).tournament.stage == "finals"
    assert "Try again" in words_of(client_of(ann).get(missed.get_absolute_url()))
    assert start_or_resume(ann, 1, by_hand=True) != missed


def test_giving_up_stops_every_game_and_frees_the_stop_for_the_other_way(ann, make_player):
    client = client_of(ann)
    client.post("/tour/bowl", {"by_hand": "true"})
    give_up = f"/tour/{Tournament.objects.get().id}/give-up"
    client_of(make_player("bob")).post(give_up)
    assert states(ann)[0] == "in_progress"
    for _tab in range(2):
        assert client.post(give_up).url == "/tour"
    assert not Table.objects.filter(status=Status.PLAYING).exists()
    assert not start_or_resume(ann, 1, by_hand=False).by_hand


def test_old_attempts_go_with_their_bots_games_but_the_win_stays(ann, django_capture_on_commit_callbacks):
    won, lost = play_stop(ann, 1, pins=200), play_stop(ann, 1, pins=50)
    its_bots_tables = list(Table.objects.filter(is_bots_only=True, tournament_scores__entry__tournament=lost))
    latest = [play_stop(ann, 1, pins=50) for _ in range(2)]
    own_games = ann.seats.count()
    with django_capture_on_commit_callbacks(execute=True):
        latest.append(start_or_resume(ann, 1, by_hand=True))
    assert set(Tournament.objects.all()) == {won, *latest}
    assert len(its_bots_tables) > 5
    assert not Table.objects.filter(id__in=[table.id for table in its_bots_tables]).exists()
    assert ann.seats.count() == own_games


def test_starting_is_limited_but_resuming_is_not(ann, monkeypatch):
    monkeypatch.setattr(actions, "MAX_ATTEMPTS_AN_HOUR", 1)
    attempt = start_or_resume(ann, 1, by_hand=True)
    assert start_or_resume(ann, 1, by_hand=True) == attempt
    score_running_games(attempt, ann, pins=50)
    with pytest.raises(RateLimited):
        start_or_resume(ann, 1, by_hand=True)


def test_only_a_look_that_was_won_can_be_chosen_and_then_everybody_sees_it(ann, client):
    own = client_of(ann)
    assert own.post("/tour/ball", {"ball_look": "maple"}).status_code == 422
    play_stop(ann, 1, pins=200)
    assert own.post("/account/settings", {"theme": "dark", "ball_look": "gold"}).status_code == 200
    table_url = own.post("/tour/bowl", {"stop": 2, "ball_look": "maple"}).url

    def look_seen():
        return client.get(f"/api/v1{table_url}").json()["seats"][0]["ball_look"]

    own.post("/account/settings", {"theme": "dark"})
    assert look_seen() == "maple"
    own.post("/account/settings", {"theme": "dark", "ball_look": "plain"})
    assert look_seen() == ""


def test_a_profile_links_each_win_but_gives_away_no_tournament_that_needs_its_link(ann, client):
    won, lost, by_link = play_stop(ann, 1, pins=200), play_stop(ann, 1, pins=50), online(ann)
    by_link.entries.update(place=1)
    seen, own = (each.get("/players/ann").content.decode() for each in (client, client_of(ann)))
    assert [each.id in seen for each in (won, lost, by_link)] == [True, False, False]
    assert by_link.id in own
    assert client.get(won.get_absolute_url()).status_code == 200
    Player.objects.update(marked_at=timezone.now())
    assert won.id not in client.get("/players/ann").content.decode()
