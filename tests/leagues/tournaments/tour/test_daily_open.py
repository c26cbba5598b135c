from datetime import date, timedelta

from django.utils import timezone

from games.core.dates import utc_today
from games.players.models import Player
from games.tables.models import Table
from leagues.tournaments.actions import entering
from leagues.tournaments.actions.lock import locked_tournament
from leagues.tournaments.daily.actions import enter_daily_open
from leagues.tournaments.daily.boards import ShortBoard
from leagues.tournaments.daily.days import DailyOpen
from leagues.tournaments.models import Stage, Tournament
from tests.bowling_site.pages.reading import words_of
from tests.leagues.tournaments.tour.steps import client_of, score_running_games


def test_eight_days_running_have_eight_patterns():
    days = [date(2026, 12, 28) + timedelta(days=later) for later in range(8)]
    assert len({DailyOpen(day, by_hand=True).lane for day in days}) == 8


def test_the_page_names_the_bots_before_anything_is_stored(db, client):
    page = words_of(client.get("/daily-open"))
    assert not Tournament.objects.exists()
    table_url = client.post("/daily-open/bowl", {"by_hand": "true"}).url
    bots = Tournament.objects.get().entries.exclude(bot=None)
    assert [bot.name in page for bot in bots] == [True] * 4
    assert table_url == Table.objects.get(is_bots_only=False).get_absolute_url()


def test_each_way_has_one_open_however_many_enter(ann, make_player):
    bob = make_player("bob")
    opens = [enter_daily_open(player, by_hand=True) for player in (ann, ann, bob)]
    assert opens[0] == opens[1] == opens[2] != enter_daily_open(ann, by_hand=False)
    assert opens[0].entries.filter(bot=None).count() == 2


def test_a_marked_player_is_offered_no_entry_and_a_refusal_leaves_no_open_behind(ann):
    ann.marked_at = timezone.now()
    ann.save()
    client = client_of(ann)
    assert client.post("/daily-open/bowl").status_code == 403
    assert not Tournament.objects.exists()
    home, page = (words_of(client.get(path)) for path in ("/", "/daily-open"))
    assert "Enter the open" not in home + page
    assert "marked your account" in page


def test_a_full_open_says_so_but_not_to_those_who_are_in_it(ann, client, monkeypatch):
    monkeypatch.setattr(entering, "MAX_DAILY_ENTRIES", 5)
    daily = enter_daily_open(ann, by_hand=True)
    for path in "/daily-open", daily.get_absolute_url():
        assert "This tournament is full" in words_of(client.get(path))
        assert "is full" not in words_of(client_of(ann).get(path))


def test_the_home_page_offers_only_an_open_that_has_room(ann, client, monkeypatch):
    monkeypatch.setattr(entering, "MAX_DAILY_ENTRIES", 5)
    enter_daily_open(ann, by_hand=True)
    assert words_of(client.get("/"), "#daily-open-card .for-sliders") == "Enter the open"
    enter_daily_open(ann, by_hand=False)
    assert "Enter the open" not in words_of(client.get("/"))


def test_tomorrow_shows_your_place_and_has_a_new_open(ann):
    daily, client = enter_daily_open(ann, by_hand=True), client_of(ann)
    # The bots score 200, 202, 204 and 206.
    for pins in 100, 103:
        score_running_games(daily, ann, pins)
    assert client.post("/daily-open/bowl", {"by_hand": "true"}).url == daily.get_absolute_url()
    yesterday = DailyOpen(utc_today() - timedelta(days=1), by_hand=True)
    Tournament.objects.update(day=yesterday.day, stage=Stage.LAST_GAMES)
    with locked_tournament(daily.id):
        pass
    assert "You finished 3rd of 5." in words_of(client.get("/daily-open"))
    assert "Yesterday you were 3rd by hand." in words_of(client.get("/"))
    assert enter_daily_open(ann, by_hand=True) != daily

    def is_on_yesterdays_board():
        return ann in [row.entry.player for row in ShortBoard.of(yesterday, reader=None).rows]

    assert is_on_yesterdays_board()
    Player.objects.update(marked_at=timezone.now())
    assert not is_on_yesterdays_board()
