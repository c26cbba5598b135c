from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from games.players.actions import make_admin
from games.players.adapter import AccountAdapter
from games.players.models import Invitation, Player
from tests.conftest import PASSWORD
from tests.games.players.steps import who_is
from tests.games.tables.conftest import Caller

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _members_only(settings):
    settings.INVITE_ONLY = True


def invite(*words):
    return call_command("invite", *words, stdout=StringIO()).splitlines()[-1]


def joins(name, link, password=PASSWORD, client=None):
    client = client or Client()
    client.cookies.clear()
    client.get(link)
    client.post("/accounts/signup/", {"username": name, "password1": password})
    return who_is(client) == name


def test_a_stranger_is_told_to_ask_for_an_invitation(client):
    assert "by invitation" in client.get("/accounts/signup/").text
    assert not joins("dee", "/account/invitations/guess")


def test_thirty_members_join_from_one_address_each_after_a_slip_and_no_more(client):
    link = invite("--places", "30")
    for number in range(30):
        assert not joins(f"member{number}", link, password="short", client=client)
        assert joins(f"member{number}", link, client=client)
    assert not joins("gatecrasher", link)


def test_a_tables_invite_link_is_no_invitation(ann):
    assert not joins("dee", Caller(ann).send("", {"private": True}).json()["invite_url"])


def test_an_invitation_lapses_after_two_weeks(time_machine):
    link = invite("--places", "2")
    time_machine.move_to(timedelta(days=13))
    assert joins("early", link)
    time_machine.shift(timedelta(days=2))
    assert not joins("late", link)


def test_whoever_loses_a_race_for_the_last_place_gets_no_account(monkeypatch):
    def let_another_win(self, request):
        Invitation.objects.update(places=0)
        return Player()

    monkeypatch.setattr(AccountAdapter, "new_user", let_another_win)
    assert not joins("dee", invite())
    assert not Player.objects.exists()


def test_an_admin_issues_an_invitation_and_withdraws_it(admin_client):
    form = {"note": "Juniors", "places": 2, "expires_at_0": "2099-01-01", "expires_at_1": "12:00"}
    page = admin_client.post("/admin/players/invitation/add/", form, follow=True)
    invitation = Invitation.objects.get()
    link = invitation.get_absolute_url()
    assert link in page.text
    assert joins("dee", link)
    admin_client.post(f"/admin/players/invitation/{invitation.pk}/delete/", {"post": "yes"})
    assert not joins("eve", link)


@pytest.mark.parametrize("places", ["0", "-1", "1001"])
def test_an_invitation_has_from_one_to_a_thousand_places(places):
    with pytest.raises(CommandError, match="places"):
        invite(f"--places={places}")


@pytest.mark.django_db(transaction=True)
def test_migrating_tells_how_to_become_admin_until_there_is_one(ann):
    def migrate():
        call_command("migrate", stdout=(printed := StringIO()))
        return printed.getvalue()

    assert "make_admin NAME" in migrate()
    make_admin(ann)
    assert "make_admin" not in migrate()
