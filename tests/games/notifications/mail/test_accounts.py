"""What the account pages say when a real mail server refuses."""

import re

import pytest
from allauth.account.models import EmailAddress
from django.test import Client

from games.players.models import Player
from tests.conftest import PASSWORD
from tests.games.players.steps import NEW_PASSWORD, can_sign_in, use_reset_link, who_is
from tests.support.mail_server import BEFORE_A_MESSAGE, HANG_UP, OF_A_MESSAGE, MailServer

STAGES = (*BEFORE_A_MESSAGE, *OF_A_MESSAGE)
SENT, REJECTED, DEFERRED = "Confirmation email sent", "No mail went to ann@", "No mail could go to ann@"


@pytest.fixture
def server(db, settings):
    settings.ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "email"]
    settings.ACCOUNT_EMAIL_VERIFICATION = "optional"
    with MailServer() as server:
        server.serve(settings)
        yield server


def said_by(page):
    return [words for words in (SENT, REJECTED, DEFERRED) if words in page.text]


def ask_for_reset(address):
    page = Client().post("/accounts/password/reset/", {"email": address}, follow=True)
    (main,) = re.findall(r"<main.*</main>", page.text, re.DOTALL)
    return page.status_code, page.redirect_chain, re.sub(r'value="[^"]*"', "", main)


@pytest.mark.parametrize("stage", STAGES)
@pytest.mark.parametrize("code", [451, 554])
def test_a_sign_up_whose_mail_is_refused_says_so_and_can_send_again_at_once(server, client, stage, code):
    server.refusals = {stage: code}
    form = {"username": "ann", "password1": PASSWORD, "email": "ann@club.test"}
    page = client.post("/accounts/signup/", form, follow=True)
    assert who_is(client) == "ann"
    assert said_by(page) == [REJECTED if code == 554 and stage in OF_A_MESSAGE else DEFERRED]
    server.refusals = {}
    page = client.post("/accounts/email/", {"email": "ann@club.test", "action_send": ""}, follow=True)
    assert (said_by(page), server.recipients) == ([SENT], ["ann@club.test"])


@pytest.mark.parametrize(("reply", "words"), [(550, REJECTED), (HANG_UP, DEFERRED)])
def test_a_new_address_whose_mail_is_refused_says_so_each_time(server, client, ann, reply, words):
    server.refusals = {"recipient": reply}
    client.force_login(ann)
    for action in ("action_add", "action_send"):
        page = client.post("/accounts/email/", {"email": "ann@club.test", action: ""}, follow=True)
        assert said_by(page) == [words]


@pytest.mark.parametrize("stage", STAGES)
@pytest.mark.parametrize("code", [451, 554])
def test_a_refused_reset_is_not_called_sent_and_reads_the_same_for_any_address(server, stage, code):
    Player.objects.create_user("ann", "ann@club.test", PASSWORD)
    server.refusals = {stage: code}
    answer = ask_for_reset("ann@club.test")
    assert answer == ask_for_reset("nobody@club.test")
    is_about_the_site = stage in (*BEFORE_A_MESSAGE, "sender")
    assert ("cannot send mail just now" if is_about_the_site else "may also have been refused") in answer[-1]
    assert ("have sent" in answer[-1], server.taken) == (False, [])


def test_a_reset_that_was_refused_can_be_asked_for_again(server):
    ann = Player.objects.create_user("ann", "ann@club.test", PASSWORD)
    EmailAddress.objects.create(user=ann, email=ann.email, verified=True)
    for server.refusals in ({"recipient": 451}, {}):
        ask_for_reset("ann@club.test")
    (mail,) = server.taken
    use_reset_link(re.search(r"http\S+/reset/key/\S+", mail.get_content())[0])
    assert can_sign_in("ann", NEW_PASSWORD)
