import re
from html import unescape

import pytest
from django.test import Client

from games.players.adapter import AccountAdapter
from games.players.models import Player
from tests.conftest import PASSWORD
from tests.games.players.steps import NEW_PASSWORD, can_sign_in, sign_in, use_reset_link, who_is

pytestmark = pytest.mark.django_db


def sign_up(client, name, password=PASSWORD, **more):
    return client.post("/accounts/signup/", {"username": name, "password1": password, **more})


@pytest.fixture
def _mail_server(settings):
    settings.MAIL_ENABLED = True
    settings.ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "email"]
    settings.ACCOUNT_EMAIL_VERIFICATION = "optional"


def test_a_name_and_a_password_are_all_that_sign_up_needs(client, mailoutbox):
    assert list(client.get("/accounts/signup/").context["form"].fields) == ["username", "password1"]
    assert sign_up(client, "Ann").url == "/"
    assert who_is(client) == "Ann"
    assert mailoutbox == []


@pytest.mark.parametrize(
    ("name", "password", "field"),
    [
        ("ANN", PASSWORD, "username"),
        ("Pro_Bot", PASSWORD, "username"),
        ("bob lee", PASSWORD, "username"),
        ("bob", "short", "password1"),
        ("bob", "password", "password1"),
    ],
)
def test_a_bad_sign_up_is_refused_beside_its_field(client, ann, name, password, field):
    assert list(sign_up(client, name, password).context["form"].errors) == [field]
    assert list(Player.objects.all()) == [ann]


@pytest.mark.django_db(transaction=True)
def test_a_sign_up_that_loses_a_race_for_its_name_is_sent_to_sign_in(client, monkeypatch):
    def let_the_first_click_win(self, request):
        Player.objects.create(username="ann")
        return Player()

    monkeypatch.setattr(AccountAdapter, "new_user", let_the_first_click_win)
    assert sign_up(client, "ann", next="/guide").url == "/accounts/login/?next=%2Fguide"
    assert Player.objects.count() == 1


def test_a_player_signs_in_in_any_letter_case_and_out_only_by_post(client, ann):
    sign_in(client, "ANN")
    client.get("/accounts/logout/")
    assert who_is(client) == "ann"
    client.post("/accounts/logout/")
    assert who_is(client) == ""


def test_five_wrong_passwords_shut_out_the_sixth_guess(client, ann):
    for name in ["ann", "Ann", "aNn", "anN", "ANN"]:
        sign_in(client, name, "a wrong guess")
    assert "Too many failed login attempts" in sign_in(client, "ann").text
    assert who_is(client) == ""


@pytest.mark.parametrize(("start", "other"), [("login", "signup"), ("signup", "login")])
def test_where_a_stranger_was_going_survives_switching_forms(client, start, other):
    page = client.get(f"/accounts/{start}/?next=/tables/abc/invite/key").text
    (link,) = re.findall(f'href="(/accounts/{other}/[^"]*)"', page)
    assert 'name="next" value="/tables/abc/invite/key"' in client.get(unescape(link)).text


def test_sign_up_never_leads_off_the_site(client):
    assert sign_up(client, "ann", next="https://elsewhere.example/").url == "/"


def test_changing_a_password_signs_out_other_devices(client, ann):
    phone = Client()
    sign_in(phone, "ann")
    sign_in(client, "ann")
    change = {"oldpassword": PASSWORD, "password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
    client.post("/accounts/password/change/", change)
    assert (who_is(client), who_is(phone)) == ("ann", "")
    assert can_sign_in("ann", NEW_PASSWORD)


def test_with_no_mail_server_the_reset_page_says_to_ask_an_admin(client, mailoutbox):
    Player.objects.create_user("ann", "ann@example.org", PASSWORD)
    page = client.get("/accounts/password/reset/").text
    assert "Ask an admin" in page
    assert 'name="email"' not in page
    client.post("/accounts/password/reset/", {"email": "ann@example.org"})
    assert mailoutbox == []


@pytest.mark.usefixtures("_mail_server")
class TestWithAMailServer:
    def test_the_address_is_optional(self, client):
        sign_up(client, "ann")
        assert who_is(client) == "ann"

    def test_a_password_is_reset_by_mail(self, client, mailoutbox):
        sign_up(Client(), "ann", email="ann@example.org")
        assert 'name="email"' in client.get("/accounts/password/reset/").text
        client.post("/accounts/password/reset/", {"email": "ann@example.org"})
        use_reset_link(re.search(r"http\S+/reset/key/\S+", mailoutbox[-1].body)[0])
        assert can_sign_in("ann", NEW_PASSWORD)

    def test_an_unknown_address_gets_no_mail(self, client, mailoutbox):
        client.post("/accounts/password/reset/", {"email": "stranger@example.org"})
        assert mailoutbox == []

    def test_an_address_can_be_added_later(self, client, ann, mailoutbox):
        client.force_login(ann)
        page = client.post("/accounts/email/", {"email": "ann@example.org", "action_add": ""}, follow=True)
        assert "Not confirmed yet" in page.text
        assert [mail.to for mail in mailoutbox] == [["ann@example.org"]]
