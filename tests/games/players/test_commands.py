from datetime import timedelta
from io import StringIO

import pytest
import time_machine
from django.core.management import CommandError, call_command
from django.utils import timezone

from games.players.tokens import player_for_token
from tests.conftest import PASSWORD
from tests.games.players.steps import NEW_PASSWORD, can_sign_in, use_reset_link, who_is

pytestmark = pytest.mark.django_db


def last_line(*words):
    return call_command(*words, stdout=StringIO()).splitlines()[-1]


def test_add_player_prints_a_token_as_its_last_line():
    player = player_for_token(last_line("add_player", "Ann"))
    assert player.username == "Ann"
    assert not player.has_usable_password()


def test_add_player_gives_no_token_for_somebody_who_exists(ann):
    with pytest.raises(CommandError, match="already bowls"):
        last_line("add_player", "ANN")
    assert not ann.tokens.exists()


def test_make_admin_opens_the_admin_pages(client, ann):
    client.force_login(ann)
    assert client.get("/admin/", follow=True).status_code == 403
    last_line("make_admin", "Ann")
    assert client.get("/admin/players/player/").status_code == 200


@pytest.mark.parametrize("command", ["make_admin", "reset_link"])
def test_an_unknown_name_is_named(command):
    with pytest.raises(CommandError, match="No player is called 'zed'"):
        last_line(command, "zed")


def test_a_reset_link_works_once(client, ann):
    link = last_line("reset_link", "ann")
    assert who_is(use_reset_link(link)) == "ann"
    assert who_is(use_reset_link(link, "a-second-new-password")) == ""
    assert "no longer works" in client.get(link).text
    assert can_sign_in("ann", NEW_PASSWORD)


def test_a_reset_link_lapses_after_a_day(ann):
    link = last_line("reset_link", "ann")
    with time_machine.travel(timezone.now() + timedelta(hours=25)):
        use_reset_link(link)
    assert can_sign_in("ann", PASSWORD)


def test_a_reset_link_starts_with_the_address_of_the_site(ann, settings):
    settings.SITE_URL = "https://bowl.example.org"
    assert last_line("reset_link", "ann").startswith("https://bowl.example.org/accounts/password/reset/key/")
