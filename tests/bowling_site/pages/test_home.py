"""What the home page offers a visitor, a guest and a player, and that each offer does what it says."""

import pytest

from games.notifications.forms import SubscriptionsForm
from games.players.models import Player
from games.players.preferences import set_preferences
from games.tables.actions.seating import open_table
from games.tables.models import Table
from games.tables.options import TableOptions
from tests.bowling_site.middleware.repeated_forms.pages import browser_of, parsed, press
from tests.bowling_site.pages.reading import words_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def guest():
    browser = browser_of()
    press(browser, "/", "Start bowling").by(browser)
    return browser


def test_start_bowling_seats_a_stranger_against_the_rookie_on_the_house_lane():
    browser = browser_of()
    answer = press(browser, "/", "Start bowling").by(browser)
    table = Table.objects.get()
    stranger, bot = table.seats.all()
    assert answer.url == table.get_absolute_url()
    assert (stranger.player.is_guest, bot.name, table.lane) == (True, "Rookie Bot", "house")


def test_a_guests_bot_starts_as_the_rookie_and_a_players_as_the_next_one_up(guest, make_player):
    for browser, bot in (guest, "Rookie Bot"), (browser_of(make_player("ann")), "Weekend Bot"):
        press(browser, "/", "Play a bot").by(browser)
        assert Table.objects.latest("created_at").seats.last().name == bot


@pytest.mark.parametrize("button", ["Play a bot", "Find an opponent", "Open the table", "Start the game"])
@pytest.mark.parametrize(("by_hand", "hand"), [(True, "left"), (False, "right"), (None, "right")])
def test_one_choice_governs_every_game(make_player, button, by_hand, hand):
    ann = make_player("ann")
    set_preferences(ann, by_hand=by_hand, hand=hand)
    browser = browser_of(ann)
    press(browser, "/", button).answering(second_name="Bo").by(browser)
    table = Table.objects.get()
    assert (table.by_hand, table.seats.first().hand) == (bool(by_hand), hand)


def test_a_members_only_site_asks_a_visitor_to_sign_in(client, settings):
    settings.INVITE_ONLY = True
    page = parsed(client.get("/"))
    assert page.select("form") == []
    assert page.find("a", string="Sign in to bowl")["href"] == "/accounts/login/"
    for path in "/new-table", "/pass-the-phone":
        assert client.post(path, {"second_name": "Bo"}).url.startswith("/accounts/login/")
    assert not Player.objects.exists()


@pytest.mark.parametrize("guests_an_hour", [0, 10])
def test_a_visitor_can_sign_up_whether_or_not_there_are_guests(client, settings, guests_an_hour):
    settings.GUESTS_AN_HOUR = guests_an_hour
    link = parsed(client.get("/")).main.find("a", string="Sign up")
    assert parsed(client.get(link["href"])).select("[name=password1]")


def test_a_guest_can_use_every_link_and_form_on_the_page(guest, make_player):
    open_table(make_player("ann"), TableOptions())
    main = parsed(guest.get("/")).main
    for path in {link["href"] for link in main.select("a[href^='/']")}:
        assert guest.get(path, follow=True).status_code == 200, path
    buttons = [form.select_one("button").text.strip() for form in main.select("form")]
    assert buttons == ["Play a bot", "Start the tour", "Enter the open", "Open the table", "Start the game"]
    for button in buttons:
        assert press(guest, "/", button).answering(second_name="Bo").by(guest).url.startswith("/tables/")


def test_a_guest_is_asked_to_sign_up_for_a_seat_from_the_list(guest, make_player):
    table = open_table(make_player("ann"), TableOptions())
    link = parsed(guest.get("/lobby")).select_one(f"#go-{table.id}")
    assert (link.text, link["href"]) == ("Sign up to join", f"/accounts/signup/?next=/tables/{table.id}")


def test_the_header_tells_a_guest_what_they_are_and_how_to_stop_being_one(guest):
    name = Player.objects.get().username
    assert name.startswith("Guest")
    assert f"{name} Sign up Sign in" in words_of(guest.get("/guide"), ".site-account")


def test_a_guests_settings_have_no_notices_and_switch_none_off(guest):
    assert "Notifications" not in words_of(guest.get("/account/settings"))
    player = Player.objects.get()
    wanted = SubscriptionsForm(player, None)["push"].value()
    press(guest, "/account/settings", "Save").answering(hand="left").by(guest)
    player.refresh_from_db()
    assert player.hand == "left"
    assert SubscriptionsForm(player, None)["push"].value() == wanted != []
