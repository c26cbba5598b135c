import pytest

from games.players.actions import make_token, reinstate, suspend
from games.players.models import Token
from games.players.tokens import issue_token, player_for_token


def test_a_token_finds_its_player_in_one_query(ann, django_assert_num_queries):
    secret = issue_token(ann, "script")
    with django_assert_num_queries(1):
        assert player_for_token(secret) == ann


def test_nothing_that_is_stored_works_as_the_token(ann):
    secret = issue_token(ann, "script")
    stored = [str(value) for value in Token.objects.values_list().get()]
    assert not any(secret in value or player_for_token(value) for value in stored)


@pytest.mark.parametrize("secret", ["", "arrow_", "\x00", "\ud800"], ids=ascii)
def test_nonsense_is_nobody(ann, secret):
    issue_token(ann, "script")
    assert player_for_token(secret) is None


def test_a_token_rests_while_its_player_is_suspended(ann, make_player):
    secret = issue_token(ann, "script")
    suspend(ann, by=make_player("owner"))
    assert player_for_token(secret) is None
    reinstate(ann)
    assert player_for_token(secret) == ann


def test_the_account_page_shows_a_secret_once_and_revokes_it(client, ann):
    client.force_login(ann)
    made = client.post("/account/", {"name": "<b>script</b>"})
    secret = made.context["secret"]
    assert secret in made.text
    assert "no-store" in made["Cache-Control"]
    assert player_for_token(secret) == ann

    later = client.get("/account/").text
    assert "&lt;b&gt;script" in later
    assert secret not in later

    client.post(f"/account/tokens/{ann.tokens.get().pk}/revoke")
    assert player_for_token(secret) is None


def test_nobody_revokes_the_token_of_another(client, ann, make_player):
    secret = issue_token(ann, "script")
    client.force_login(make_player("bob"))
    assert "no such token" in client.post(f"/account/tokens/{ann.tokens.get().pk}/revoke", follow=True).text
    assert player_for_token(secret) == ann


def test_a_twenty_first_token_is_refused(client, ann):
    for number in range(20):
        make_token(ann, f"script {number}")
    client.force_login(ann)
    assert "Revoke one first" in client.post("/account/", {"name": "one more"}).text
    assert ann.tokens.count() == 20


def test_the_account_page_asks_a_stranger_to_sign_in(client):
    assert client.get("/account/").url == "/accounts/login/?next=/account/"
