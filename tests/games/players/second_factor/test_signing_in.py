import re
from datetime import timedelta

import pytest
import time_machine
from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from django.core import mail
from django.core.cache import cache
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from games.players.actions import issue_reset_path, make_admin, suspend
from games.players.models import Invitation
from tests.conftest import PASSWORD
from tests.games.players.guests.steps import new_guest, sign_up
from tests.games.players.second_factor.steps import (
    ENTER_CODE,
    TURN_ON,
    WRONG_CODE,
    asked_for_a_code,
    enter,
    recovery_codes,
    scan,
)
from tests.games.players.steps import NEW_PASSWORD, sign_in, use_reset_link, who_is


def gets_in_with(code):
    browser = asked_for_a_code("ann")
    enter(browser, code)
    return who_is(browser) == "ann"


def test_a_password_is_not_enough_and_the_code_leads_on_to_the_page_that_was_wanted(app, client):
    client.post("/accounts/login/", {"login": "ann", "password": PASSWORD, "next": "/blocks"})
    assert client.get("/blocks").url == "/accounts/login/?next=/blocks"
    assert "That code is wrong" in enter(client, WRONG_CODE).text
    assert who_is(client) == ""
    assert enter(client, app.next_code()).redirect_chain == [("/blocks", 302)]


def test_a_code_is_not_enough(app, client):
    enter(client, app.next_code())
    assert who_is(client) == ""


def test_a_code_works_once_however_it_is_spaced(app):
    code = app.next_code()
    assert [gets_in_with(each) for each in (f"{code[:3]} {code[3:]}", code)] == [True, False]


def test_the_code_that_turned_it_on_is_used_up(laptop):
    code = scan(laptop).code()
    laptop.post(TURN_ON, {"code": code})
    assert not gets_in_with(code)


def test_an_old_code_is_refused(app):
    assert not gets_in_with(app.code(in_s=-60))


def test_a_recovery_code_works_once_and_says_how_many_are_left(app, laptop):
    first, *others = recovery_codes(laptop)
    assert "You have 9 recovery codes left" in enter(asked_for_a_code("ann"), first).text
    assert not gets_in_with(first)
    assert recovery_codes(laptop) == others


def test_five_wrong_codes_in_any_browsers_stop_even_the_right_one_for_five_minutes(app):
    for _ in range(5):
        gets_in_with(WRONG_CODE)
    assert "Wait five minutes" in enter(asked_for_a_code("ann"), app.next_code()).text
    with time_machine.travel(timezone.now() + timedelta(seconds=301)):
        assert gets_in_with(app.code())


def test_a_right_code_is_not_counted(app, laptop, settings):
    settings.MAX_WRONG_CODES_AT_ONCE, settings.MAX_WRONG_CODES_A_DAY = (1, 300), (1, 86400)
    assert all(gets_in_with(code) for code in recovery_codes(laptop)[:2])


def test_the_days_limit_outlasts_a_wait_and_a_new_password(app, ann, settings):
    settings.MAX_WRONG_CODES_A_DAY = (2, 86400)
    for _ in range(2):
        gets_in_with(WRONG_CODE)
    with time_machine.travel(timezone.now() + timedelta(hours=23)):
        ann.refresh_from_db()
        browser = use_reset_link(issue_reset_path(ann))
        assert "Too many wrong codes today" in enter(browser, app.code()).text


def test_wrong_passwords_are_still_limited(app, client):
    for _ in range(5):
        sign_in(client, "ann", "wrong")
    assert sign_in(client, "ann").status_code == 200


def test_an_admins_reset_link_still_asks_for_the_code(app, ann):
    browser = use_reset_link(issue_reset_path(ann))
    assert who_is(browser) == ""
    enter(browser, app.next_code())
    assert who_is(browser) == "ann"


def test_no_mailed_link_signs_in_without_the_code(app, ann, client, settings):
    settings.MAIL_ENABLED, settings.ACCOUNT_EMAIL_VERIFICATION = True, "optional"
    address = EmailAddress.objects.create(user=ann, email="ann@club.example", primary=True)
    client.post(f"/accounts/confirm-email/{EmailConfirmationHMAC(address).key}/")
    assert EmailAddress.objects.get().verified
    assert who_is(client) == ""
    client.post("/accounts/password/reset/", {"email": address.email})
    browser = use_reset_link(re.search(r"/accounts/password/reset/key/\S+", mail.outbox[-1].body)[0])
    assert who_is(browser) == ""
    assert sign_in(Client(), "ann", NEW_PASSWORD).url == ENTER_CODE


def test_neither_an_invitation_nor_signing_up_gets_round_the_code(app, settings):
    settings.INVITE_ONLY = True
    browser = asked_for_a_code("ann")
    browser.get(Invitation.objects.create().get_absolute_url())
    sign_up(browser, "ann")
    assert who_is(browser) == ""


@pytest.mark.parametrize("change", ["password", "suspension"])
def test_a_sign_in_that_is_half_done_ends_with_a_change_of(change, app, ann, make_player):
    browser = asked_for_a_code("ann")
    if change == "password":
        use_reset_link(issue_reset_path(ann))
    else:
        suspend(ann, by=make_player("owner"))
    enter(browser, app.next_code())
    assert who_is(browser) == ""


def test_the_admin_asks_for_the_code(app, ann, client):
    make_admin(ann)
    form_page = client.get("/admin/players/player/", follow=True).redirect_chain[-1][0]
    assert client.post(form_page, {"login": "ann", "password": PASSWORD}).url == ENTER_CODE
    assert client.get("/admin/").status_code == 302
    assert enter(client, app.next_code()).redirect_chain == [("/admin/players/player/", 302)]


def test_one_admin_cannot_become_another_at_djangos_own_form(app, ann, admin_client):
    make_admin(ann)
    assert admin_client.post("/admin/login/", {"username": "ann", "password": PASSWORD}).url == "/admin/"
    assert who_is(admin_client) == "admin"


def test_a_guest_stays_a_guest_until_the_code_is_right(app):
    browser, guest = new_guest()
    asked_for_a_code("ann", browser)
    assert "do not move to another account" in enter(browser, WRONG_CODE).text
    assert who_is(browser) == guest.username
    enter(browser, app.next_code())
    guest.refresh_from_db()
    assert (who_is(browser), guest.is_active) == ("ann", False)


def test_a_guest_who_cancels_keeps_their_games_and_can_sign_up(app):
    browser, guest = new_guest()
    browser.post("/accounts/login/", {"login": "ann", "password": PASSWORD, "next": "/blocks"})
    assert browser.post(ENTER_CODE).url == "/accounts/login/?next=/blocks"
    enter(browser, app.next_code())
    sign_up(browser, "cyd")
    guest.refresh_from_db()
    assert guest.username == who_is(browser) == "cyd"


def test_somebody_who_is_reset_while_asked_for_a_code_is_sent_to_sign_in(app):
    browser = asked_for_a_code("ann")
    call_command("reset_second_factor", "ann")
    assert browser.get(ENTER_CODE, follow=True).redirect_chain == [("/accounts/login/", 302)]
    sign_in(browser, "ann")
    assert who_is(browser) == "ann"


def test_a_code_stays_used_though_the_cache_is_lost(app):
    code = app.next_code()
    assert gets_in_with(code)
    cache.clear()
    assert not gets_in_with(f"{code[:3]}-{code[3:]}")
