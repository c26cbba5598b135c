"""Guests expire, and take with them all that nobody else can want."""

from datetime import timedelta

import pytest
from django.apps import apps
from django.conf import settings

from bowling_site.account import guests
from bowling_site.celery import app
from games.core.errors import Conflict
from games.players.guests import add_guest, keep_guest, sign_up_guest
from games.players.models import Player
from games.ratings.actions import count_pending_games, rebuild_records
from games.ratings.models import Record, Rivalry
from games.tables.actions.auditing import verify_table
from games.tables.actions.leaving import resign
from games.tables.actions.seating import join, open_table
from games.tables.models import Table
from games.tables.options import TableOptions
from tests.games.players.guests.steps import new_guest, sign_up
from tests.games.players.steps import who_is
from tests.games.tables import conftest
from tests.games.tables.lines import bowl_next, some_pins

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("caches_in_memory")]

seated = conftest.seated

PAST_THEIR_TIME = timedelta(days=15, minutes=1)


@pytest.fixture(autouse=True)
def _clock(time_machine):
    time_machine.move_to("2027-01-05T12:00Z")


@pytest.fixture(autouse=True)
def _no_removal_fails(caplog):
    yield
    assert [record.message for record in caplog.get_records("call") if record.exc_info] == []


def run_the_task():
    app.loader.import_default_modules()
    app.tasks[settings.CELERY_BEAT_SCHEDULE["guests"]["task"]]()


@pytest.fixture
def bowled(seated):
    """Bowls four balls between these players, of whom the last resigns, and counts the game."""

    def bowl(*players):
        table = seated(*players)
        for _ in range(4):
            bowl_next(table, some_pins)
        resign(table.id, players[-1])
        count_pending_games(table.ruleset)
        return table

    return bowl


def models_with_rows():
    """Sessions have a task of their own, and the rest belong to no player."""
    labels = {model._meta.label for model in apps.get_models() if model._base_manager.exists()}
    return labels - {"auth.Permission", "contenttypes.ContentType", "ratings.RatingLock", "sessions.Session"}


def test_a_guest_who_comes_back_within_fourteen_days_is_kept(time_machine):
    browser, guest = new_guest()
    for _ in range(2):
        # Too soon after the last visit to be noted.
        time_machine.shift(timedelta(hours=23))
        browser.get("/account/")
        time_machine.shift(timedelta(days=14))
        run_the_task()
        assert "stay away for over 14 days" in browser.get("/account/").text
    assert who_is(browser) == guest.username


def test_an_expired_guest_leaves_nothing_behind(bowled, time_machine):
    browser, guest = new_guest()
    bowled(guest)
    resign(open_table(guest, TableOptions(companions=["Mum"], bots=[1])).id, guest)
    time_machine.shift(PAST_THEIR_TIME)
    run_the_task()
    assert (who_is(browser), models_with_rows()) == ("", set())


def test_a_game_with_a_player_still_opens_verifies_and_counts(ann, bowled, client, time_machine):
    _browser, guest = new_guest()
    bowled(guest)
    table = bowled(ann, guest)
    time_machine.shift(PAST_THEIR_TIME)
    run_the_task()
    guest.refresh_from_db()
    assert (Table.objects.get(), guest.is_active, guest.solitaire_games.count()) == (table, False, 0)
    for page in f"/tables/{table.id}", f"/replays/{table.id}", f"/api/v1/tables/{table.id}/log":
        assert guest.username in client.get(page).text
    assert client.get("/players/ann").status_code == 200
    verify_table(table.id)
    assert rebuild_records(table.ruleset) == 1


def test_a_game_between_guests_goes_with_the_last_of_them(bowled, time_machine):
    first = add_guest()
    time_machine.shift(timedelta(days=1))
    table = bowled(first, add_guest())
    time_machine.shift(PAST_THEIR_TIME - timedelta(days=1))
    run_the_task()
    assert Table.objects.get() == table
    time_machine.shift(timedelta(days=1))
    run_the_task()
    assert models_with_rows() == set()


def test_what_is_left_of_the_records_is_what_a_rebuild_gives(ann, bowled, time_machine):
    def records():
        return (
            set(Record.objects.values_list("player", "results__table")),
            set(Rivalry.objects.values_list("record__player", "opponent", "public", "games")),
        )

    first, second = add_guest(), add_guest()
    bowled(first, second)
    kept = [bowled(ann, guest) for guest in (first, second)]
    time_machine.shift(PAST_THEIR_TIME)
    run_the_task()
    left = records()
    rebuild_records(kept[0].ruleset)
    assert (set(Table.objects.all()), left) == (set(kept), records())


def test_a_guest_who_signs_up_after_the_task_has_listed_them_is_kept(monkeypatch, time_machine):
    first, second = add_guest(), add_guest()
    remove_guest = guests.remove_guest

    def remove_while_the_other_signs_up(guest):
        sign_up_guest(second if guest == first else first)
        remove_guest(guest)

    monkeypatch.setattr(guests, "remove_guest", remove_while_the_other_signs_up)
    time_machine.shift(PAST_THEIR_TIME)
    run_the_task()
    assert Player.objects.values_list("guest_until", "is_active").get() == (None, True)


def test_a_guest_whose_removal_has_begun_can_neither_sign_up_nor_be_kept(monkeypatch, time_machine):
    guest = add_guest()
    monkeypatch.setattr(guests, "remove_guest", lambda guest: None)
    time_machine.shift(PAST_THEIR_TIME)
    run_the_task()
    assert not keep_guest(guest.pk)
    with pytest.raises(Conflict):
        sign_up_guest(guest)


def test_a_guest_is_not_removed_in_mid_game(ann, seated, time_machine):
    guest = add_guest()
    time_machine.shift(PAST_THEIR_TIME)
    table = seated(ann, guest)
    run_the_task()
    assert Player.objects.get(pk=guest.pk).is_active
    resign(table.id, ann)
    run_the_task()
    assert not Player.objects.get(pk=guest.pk).is_active


def test_somebody_who_signed_up_never_expires(time_machine):
    browser, _guest = new_guest()
    sign_up(browser)
    time_machine.shift(timedelta(days=2))
    browser.get("/account/")
    time_machine.shift(timedelta(days=400))
    run_the_task()
    assert Player.objects.values_list("username", "is_active").get() == ("cyd", True)


def test_a_guest_who_signs_out_goes_at_the_next_run():
    browser, guest = new_guest()
    open_table(guest, TableOptions(companions=["Mum", "Dad"], play_on=True))
    browser.post("/accounts/logout/")
    run_the_task()
    assert models_with_rows() == set()


def test_a_site_that_becomes_members_only_loses_its_guests(settings):
    new_guest()
    settings.INVITE_ONLY = True
    run_the_task()
    assert models_with_rows() == set()


def test_no_member_is_left_waiting_for_a_guest_who_cannot_come_back(ann, seated, settings):
    playing = seated(ann, add_guest())
    waiting = open_table(ann, TableOptions(seats=3))
    join(waiting.id, add_guest(), waiting.invite)
    settings.INVITE_ONLY = True
    run_the_task()
    assert [seat.departure for seat in playing.seats.all()] == ["", "resigned"]
    assert [seat.player for seat in waiting.seats.all()] == [ann, None, None]


def test_a_site_that_only_stops_taking_new_guests_keeps_those_that_it_has(settings):
    browser, guest = new_guest()
    settings.GUESTS_AN_HOUR = 0
    run_the_task()
    assert browser.post("/solitaire/new").url.startswith("/solitaire/")
    sign_up(browser)
    assert (who_is(browser), guest.solitaire_games.count()) == ("cyd", 2)
