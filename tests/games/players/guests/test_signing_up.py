"""What becomes of a guest who signs up, signs in or signs out."""

import pytest
from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from django.contrib.auth import get_user
from django.test import Client

from games.core.dates import utc_today
from games.core.errors import Conflict
from games.players import actions
from games.players.guests import SignUpRequired, add_guest, sign_up_guest
from games.players.models import Player
from games.players.preferences import set_preferences
from games.solitaire.models import SolitaireGame
from games.tables.actions.seating import open_table
from games.tables.models import Table
from games.tables.options import TableOptions
from tests.bowling_site.middleware.repeated_forms.pages import copy_of
from tests.conftest import PASSWORD
from tests.games.players.guests.steps import call, invite_path, new_guest, sign_up
from tests.games.players.steps import can_sign_in, sign_in, who_is
from tests.games.tables.lines import bowl_next, now_at, some_pins

pytestmark = pytest.mark.django_db

WARNING = "resign any that are in play"


@pytest.fixture
def in_mid_game(ann):
    """A guest's browser, the guest, and the table at which they and Ann have bowled three balls."""
    browser, guest = new_guest()
    table = open_table(ann, TableOptions(lane="house"))
    browser.post(invite_path(table))
    for _ in range(3):
        bowl_next(table, some_pins)
    return browser, guest, table


def test_signing_up_keeps_everything_under_the_new_name(in_mid_game):
    browser, guest, table = in_mid_game
    set_preferences(guest, hand="left", theme="dark")
    guest.daily_makes.create(day=utc_today())
    assert sign_up(browser, next=f"/tables/{table.id}").url == f"/tables/{table.id}"
    cyd = Player.objects.get(pk=get_user(browser).pk)
    assert (cyd.pk, cyd.username, cyd.is_guest, cyd.hand, cyd.theme) == (
        guest.pk,
        "cyd",
        False,
        "left",
        "dark",
    )
    assert (cyd.solitaire_games.count(), cyd.daily_makes.count()) == (1, 1)
    assert can_sign_in("cyd", PASSWORD)
    delivery = some_pins(4).as_json()
    assert call(browser, f"/tables/{table.id}/rolls", request_id="a", number=4, delivery=delivery).json()
    loaded = now_at(table)
    assert (len(loaded.rolls), loaded.seats[1].name, loaded.table.is_rated) == (4, "cyd", False)
    assert browser.get("/leagues/").status_code == 200


def test_open_tables_hear_of_it_and_one_that_has_not_started_is_now_rated(in_mid_game):
    browser, guest, playing = in_mid_game
    waiting, version = open_table(guest, TableOptions(lane="house")), now_at(playing).table.version
    assert not waiting.is_rated
    sign_up(browser)
    assert (now_at(waiting).table.is_rated, now_at(playing).table.version) == (True, version + 1)


def test_the_guests_session_ends_and_the_new_one_lasts_the_usual_two_weeks():
    browser, _guest = new_guest()
    before = copy_of(browser)
    assert sign_up(browser).cookies["sessionid"]["max-age"] == 14 * 24 * 3600
    assert (who_is(browser), who_is(before)) == ("cyd", "")


def test_a_late_answer_to_another_tab_keeps_the_new_session_but_signing_out_drops_it(in_mid_game):
    browser, _guest, table = in_mid_game
    other_tab = copy_of(browser)
    sign_up(browser)
    browser.cookies.update(other_tab.get(f"/api/v1/tables/{table.id}/rolls?after=0").cookies)
    assert who_is(browser) == "cyd"
    assert browser.post("/accounts/logout/").cookies["sessionid"].value == ""


def test_a_refused_form_leaves_the_guest_as_they_were(ann):
    browser, guest = new_guest()
    page = sign_up(browser, "ANN").text
    assert "already bowls under that name" in page
    assert "You keep your games" in page
    assert who_is(browser) == guest.username


def test_of_two_tabs_that_sign_up_at_once_the_second_is_refused():
    first = add_guest()
    second = Player.objects.get(pk=first.pk)
    first.username, second.username = "cyd", "dee"
    sign_up_guest(first)
    with pytest.raises(Conflict):
        sign_up_guest(second)
    assert Player.objects.get().username == "cyd"


@pytest.mark.parametrize("name", ["Guest (12)", "Guest12", "guest_12", "G.U.E.S.T-7", "guest"])
def test_nobody_can_sign_up_under_a_name_like_a_guests(client, name):
    assert sign_up(client, name).context["form"].errors.keys() == {"username"}


def test_a_player_who_already_has_such_a_name_is_no_guest(make_player, client):
    make_player("guest12").full_clean()
    sign_in(client, "guest12")
    assert (who_is(client), client.get("/leagues/").status_code) == ("guest12", 200)


def test_a_name_that_only_contains_the_word_is_free(client):
    sign_up(client, "guestlist")
    assert who_is(client) == "guestlist"


def test_where_an_address_must_be_confirmed_a_guest_confirms_it_too(settings, mailoutbox):
    settings.MAIL_ENABLED, settings.ACCOUNT_EMAIL_VERIFICATION = True, "mandatory"
    settings.ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "email*"]
    browser, guest = new_guest()
    assert sign_up(browser, email="cyd@club.example").url == "/accounts/confirm-email/"
    assert (who_is(browser), can_sign_in("cyd", PASSWORD)) == ("", False)
    browser.post(next(word for word in mailoutbox[0].body.split() if "/confirm-email/" in word))
    sign_in(browser, "cyd")
    assert get_user(browser) == guest == SolitaireGame.objects.get().player


def test_a_guest_cannot_sign_up_without_an_invitation_once_the_site_is_for_members(settings):
    browser, _guest = new_guest()
    settings.INVITE_ONLY = True
    assert "Members only" in sign_up(browser).text
    assert not Player.objects.filter(username="cyd").exists()


def test_a_guests_tries_at_signing_up_are_limited(settings):
    settings.ACCOUNT_RATE_LIMITS = {"signup": "1/m/ip"}
    browser, _guest = new_guest()
    assert [sign_up(browser, name).status_code for name in ("!", "cyd")] == [200, 429]


def test_the_days_leaderboard_lists_a_guest_only_once_they_have_signed_up(time_machine):
    time_machine.move_to("2030-01-01T12:00Z")
    browser, guest = new_guest()
    guest.solitaire_games.update(day=utc_today(), finished_at=guest.date_joined)
    assert not SolitaireGame.objects.leaderboard(utc_today()).exists()
    sign_up(browser)
    assert SolitaireGame.objects.leaderboard(utc_today()).get().player.username == "cyd"


@pytest.mark.parametrize(
    ("path", "form", "name"),
    [("/accounts/login/", {"login": "ann", "password": PASSWORD}, "ann"), ("/accounts/logout/", {}, "")],
)
def test_signing_in_or_out_warns_first_and_then_resigns_the_guests_game(in_mid_game, path, form, name):
    browser, _guest, table = in_mid_game
    assert WARNING in browser.get(path).text
    assert now_at(table).table.status == "playing"
    browser.post(path, form)
    assert who_is(browser) == name
    assert [seat.departure for seat in now_at(table).seats] == ["", "resigned"]


def test_a_wrong_password_loses_nothing(in_mid_game):
    browser, guest, _table = in_mid_game
    assert WARNING in sign_in(browser, "ann", "a guess").text
    assert (who_is(browser), Table.objects.get().status) == (guest.username, "playing")


def test_opening_somebody_elses_mailed_links_does_not_sign_a_guest_out(ann):
    browser, guest = new_guest()
    address = EmailAddress.objects.create(user=ann, email="ann@club.example")
    assert WARNING in browser.get(actions.issue_reset_path(ann), follow=True).text
    browser.post(f"/accounts/confirm-email/{EmailConfirmationHMAC(address).key}/")
    assert (who_is(browser), EmailAddress.objects.get().verified) == (guest.username, True)


def test_a_player_is_not_warned_of_what_only_a_guest_loses(ann, client):
    assert WARNING not in Client().get("/accounts/login/").text
    client.force_login(ann)
    assert WARNING not in client.get("/accounts/logout/").text


def test_a_guest_gets_no_token_reset_link_or_admin_rights():
    guest = add_guest()
    with pytest.raises(SignUpRequired):
        actions.make_token(guest, "my program")
    for act in actions.issue_reset_path, actions.make_admin:
        with pytest.raises(Conflict, match="must sign up first"):
            act(guest)


@pytest.mark.parametrize(("choice", "is_guest"), [("yes", True), ("no", False)])
def test_an_admin_can_list_guests_apart(admin_client, choice, is_guest):
    add_guest()
    listed = admin_client.get("/admin/players/player/", {"guest": choice}).context["cl"].result_list
    assert [player.is_guest for player in listed] == [is_guest]
