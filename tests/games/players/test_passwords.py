from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from django.db import connection
from django.test import Client
from django.utils.crypto import pbkdf2

from bowling_site.settings import accounts
from games.core.errors import Forbidden
from games.players.actions import add_player, issue_reset_path, make_token
from games.players.credentials import SessionCredential, TokenCredential, valid_credentials
from games.players.hashers import PasswordHasher
from games.players.models import Player
from games.players.tokens import digest_of, issue_token, player_for_token
from tests.conftest import PASSWORD
from tests.games.players.steps import NEW_PASSWORD, can_sign_in, sign_in, use_reset_link

NEW = {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
TOO_MANY = "Too many failed login attempts"


def reset(player, **more):
    return use_reset_link(issue_reset_path(player), **more)


def change(player, **more):
    client = Client()
    client.force_login(player)
    client.post("/accounts/password/change/", {"oldpassword": PASSWORD, **NEW, **more})
    return client


@pytest.mark.parametrize("set_password", [reset, change])
class TestANewPassword:
    def test_revokes_that_players_tokens_and_says_so(self, ann, make_player, set_password):
        bob = make_player("bob")
        secrets = [issue_token(player, "a program") for player in (ann, ann, bob)]
        assert "2 API tokens are revoked" in set_password(ann).get("/account/").text
        assert [player_for_token(secret) for secret in secrets] == [None, None, bob]

    def test_keeps_them_if_the_player_asks(self, ann, set_password):
        secret = issue_token(ann, "a program")
        set_password(ann, keep_tokens="on")
        assert (player_for_token(secret), can_sign_in("ann", NEW_PASSWORD)) == (ann, True)

    def test_that_is_refused_revokes_nothing(self, ann, set_password):
        secret = issue_token(ann, "a program")
        set_password(ann, password2="a slip of the finger")
        assert player_for_token(secret) == ann

    def test_ends_what_open_sockets_signed_in_with(self, ann, client, set_password):
        client.force_login(ann)
        held = {
            TokenCredential(ann.pk, digest_of(issue_token(ann, "a program"))),
            SessionCredential(ann.pk, client.session.session_key, ann.password),
        }
        assert valid_credentials(held) == held
        set_password(ann)
        assert valid_credentials(held) == set()

    def test_stops_a_token_that_a_request_under_way_would_make(self, ann, set_password):
        as_that_request_read_her = Player.objects.get(pk=ann.pk)
        set_password(ann)
        with pytest.raises(Forbidden):
            make_token(as_that_request_read_her, "a program")

    def test_cancels_a_change_of_address_but_keeps_the_players_own(self, db, set_password):
        ann = Player.objects.create_user("ann", "ann@club.test", PASSWORD)
        EmailAddress.objects.create(user=ann, email=ann.email, primary=True)
        key = EmailConfirmationHMAC(EmailAddress.objects.create(user=ann, email="other@club.test")).key
        assert "address to other@club.test is cancelled" in set_password(ann).get("/account/").text
        Client().post(f"/accounts/confirm-email/{key}/")
        assert list(ann.emailaddress_set.values_list("email", flat=True)) == ["ann@club.test"]


def test_a_first_password_revokes_tokens_too(db, client):
    player, secret = add_player("ann")
    client.force_login(player)
    client.post("/accounts/password/set/", NEW)
    assert (player_for_token(secret), can_sign_in("ann", NEW_PASSWORD)) == (None, True)


def test_only_a_player_with_tokens_is_asked_about_them(ann, client):
    link = issue_reset_path(ann)
    assert "Keep my API tokens" not in client.get(link, follow=True).text
    issue_token(ann, "<b>scoreboard")
    assert "Your tokens are for: &lt;b&gt;scoreboard." in client.get(link, follow=True).text


def test_a_name_is_shut_out_for_five_minutes_or_until_a_reset(ann, time_machine):
    def guess_five_times():
        for _ in range(5):
            sign_in(Client(), "ann", "a wrong guess")

    time_machine.move_to("2027-01-05T12:00Z", tick=False)
    guess_five_times()
    time_machine.shift(299)
    assert not can_sign_in("ann", PASSWORD)
    time_machine.shift(2)
    assert can_sign_in("ann", PASSWORD)
    guess_five_times()
    ann.refresh_from_db()
    reset(ann)
    assert can_sign_in("ann", NEW_PASSWORD)


@pytest.fixture
def at_once(transactional_db, monkeypatch, settings, time_machine):
    """Signs in from one address, with every attempt held until all are having their passwords checked."""
    time_machine.move_to("2027-01-05T12:00Z", tick=False)
    settings.PASSWORD_HASHERS = accounts.PASSWORD_HASHERS
    monkeypatch.setattr(PasswordHasher, "iterations", 1)

    def attempt(name_and_password):
        try:
            page = sign_in(Client(), *name_and_password)
            return "in" if page.status_code == 302 else "shut out" if TOO_MANY in page.text else "wrong"
        finally:
            connection.close()

    def run(attempts):
        all_there = Barrier(len(attempts), timeout=60)

        def hash_with_the_rest(*args, **kwargs):
            all_there.wait()
            return pbkdf2(*args, **kwargs)

        monkeypatch.setattr("django.contrib.auth.hashers.pbkdf2", hash_with_the_rest)
        with ThreadPoolExecutor(len(attempts)) as threads:
            return Counter(threads.map(attempt, attempts))

    return run


def test_36_right_passwords_at_once_all_get_in(at_once, make_player):
    assert at_once([(make_player(f"bowler{n}").username, PASSWORD) for n in range(36)]) == {"in": 36}


def test_the_limit_on_an_address_holds_for_wrong_passwords_at_once(at_once, make_player, settings):
    settings.MAX_WRONG_PASSWORDS_PER_ADDRESS = (3, 60)
    attempts = [(make_player(f"bowler{n}").username, "a wrong guess") for n in range(5)]
    assert at_once(attempts) == {"wrong": 3, "shut out": 2}


def test_of_eight_wrong_passwords_at_once_for_a_name_only_five_are_answered(at_once, make_player):
    assert at_once([(make_player("ann").username, "a wrong guess")] * 8) == {"wrong": 5, "shut out": 3}


def test_a_right_password_is_too_late_if_five_wrong_ones_were_answered_while_it_was_checked(ann, monkeypatch):
    def check_after_five_others(player, password):
        monkeypatch.undo()
        for _ in range(5):
            sign_in(Client(), "ann", "a wrong guess")
        return player.check_password(password)

    monkeypatch.setattr(Player, "check_password", check_after_five_others)
    assert TOO_MANY in sign_in(Client(), "ann").text
