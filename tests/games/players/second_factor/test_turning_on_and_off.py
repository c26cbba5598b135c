from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from io import BytesIO
from threading import Barrier
from zipfile import ZipFile

import pytest
import time_machine
from allauth.account.models import EmailAddress
from allauth.mfa.models import Authenticator
from django.contrib.sessions.models import Session
from django.core.cache import caches
from django.core.management import CommandError, call_command
from django.db import connection
from django.test import Client, override_settings
from django.utils import timezone

from games.players.actions import make_token
from games.players.second_factor.forms import TurnOnForm
from tests.conftest import PASSWORD
from tests.games.players.guests.steps import new_guest
from tests.games.players.second_factor.steps import (
    INDEX,
    NEW_RECOVERY_CODES,
    RECOVERY_CODES,
    TURN_OFF,
    TURN_ON,
    WRONG_CODE,
    asked_for_a_code,
    confirm_password,
    enter,
    recovery_codes,
    scan,
    turn_on,
)
from tests.games.players.steps import can_sign_in, who_is


def stored_secrets():
    return [row.data.get("secret") or row.data["seed"] for row in Authenticator.objects.all()]


def test_an_address_that_is_not_confirmed_is_no_bar(ann, laptop):
    EmailAddress.objects.create(user=ann, email="ann@club.example", primary=True)
    turn_on(laptop)
    assert not can_sign_in("ann", PASSWORD)


def test_a_guest_is_asked_to_sign_up(db):
    browser, _guest = new_guest()
    assert browser.get(TURN_ON).status_code == browser.post(TURN_ON, {"code": "1"}).status_code == 403


def test_a_wrong_code_leaves_it_off_and_a_reload_keeps_the_key(laptop):
    app = scan(laptop)
    assert "That code is wrong" in laptop.post(TURN_ON, {"code": WRONG_CODE}).text
    assert can_sign_in("ann", PASSWORD)
    assert scan(laptop) == app


def test_no_page_with_the_key_is_kept_by_the_browser_or_for_a_repeat(laptop):
    app = scan(laptop)
    again = laptop.post(TURN_ON, {"code": WRONG_CODE, "press": "1"})
    assert app.key in again.text
    assert all("no-store" in page["Cache-Control"] for page in (again, laptop.get(TURN_ON)))
    assert [key for key in caches["forms"]._cache if "press:" in key] == []


def test_somebody_who_is_slow_to_find_an_app_gives_their_password_again_and_keeps_the_key(laptop):
    app = scan(laptop)
    with time_machine.travel(timezone.now() + timedelta(minutes=10)):
        assert laptop.post(TURN_ON, {"code": app.code()}).url.startswith("/accounts/reauthenticate/")
        assert confirm_password(laptop, next=TURN_ON).url == RECOVERY_CODES


def test_it_signs_out_other_devices_and_leaves_tokens_and_other_players(ann, laptop, make_player):
    phone, bobs, token = Client(), Client(), make_token(ann, "my program")
    phone.force_login(ann)
    bobs.force_login(make_player("bob"))
    turn_on(laptop)
    assert [who_is(each) for each in (laptop, phone, bobs)] == ["ann", "", "bob"]
    assert Client().get("/api/v1/blocks", headers={"Authorization": f"Bearer {token}"}).status_code == 200


def test_an_unattended_browser_needs_the_password_to_see_or_change_anything(app, laptop):
    before = stored_secrets()
    with time_machine.travel(timezone.now() + timedelta(minutes=6)):
        answers = [laptop.get(RECOVERY_CODES), laptop.get(f"{RECOVERY_CODES}download/")]
        answers += [laptop.post(TURN_OFF), laptop.post(NEW_RECOVERY_CODES)]
    assert all(answer.url.startswith("/accounts/reauthenticate/") for answer in answers)
    assert stored_secrets() == before


def test_a_code_cannot_be_guessed_in_place_of_that_password(app, laptop):
    assert laptop.post("/accounts/2fa/reauthenticate/", {"code": app.next_code()}).status_code == 403


def test_new_recovery_codes_replace_the_old_and_can_be_downloaded(app, laptop):
    old = recovery_codes(laptop)
    laptop.post(NEW_RECOVERY_CODES)
    new = laptop.get(f"{RECOVERY_CODES}download/").text.split()
    browser = asked_for_a_code("ann")
    assert "That code is wrong" in enter(browser, old[0]).text
    enter(browser, new[0])
    assert who_is(browser) == "ann"


def test_off_and_on_again_takes_a_new_key_and_a_second_tab_is_shown_how_things_stand(app, laptop):
    assert laptop.post(TURN_ON, {"code": app.code()}).url == INDEX
    assert laptop.post(TURN_OFF).url == laptop.post(TURN_OFF).url == INDEX
    assert can_sign_in("ann", PASSWORD)
    assert stored_secrets() == []
    assert scan(laptop) != app


def test_two_tabs_that_turn_it_on_at_once_are_both_answered(transactional_db, laptop, monkeypatch):
    code, both_checked = scan(laptop).code(), Barrier(2, timeout=60)

    def wait_for_the_other(_form):
        both_checked.wait()

    monkeypatch.setattr(TurnOnForm, "clean", wait_for_the_other)

    def press(_number):
        tab = Client()
        tab.cookies.update(laptop.cookies)
        try:
            return tab.post(TURN_ON, {"code": code}).url
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as threads:
        assert set(threads.map(press, range(2))) == {RECOVERY_CODES, INDEX}
    assert len(recovery_codes(laptop)) == 10


def test_the_command_turns_it_off_signs_out_and_ends_the_wait(app, ann, laptop):
    browser = asked_for_a_code("ann")
    for _ in range(5):
        enter(browser, WRONG_CODE)
    # The command runs in a process of its own, with a cache of its own.
    with override_settings(CACHES={"default": {"BACKEND": "django.core.cache.backends.dummy.DummyCache"}}):
        call_command("reset_second_factor", "Ann")
    assert (stored_secrets(), who_is(laptop)) == ([], "")
    assert can_sign_in("ann", PASSWORD)
    laptop.force_login(ann)
    new_app, browser = turn_on(laptop), asked_for_a_code("ann")
    enter(browser, new_app.next_code())
    assert who_is(browser) == "ann"


def test_the_command_says_if_there_is_nothing_to_reset(laptop):
    with pytest.raises(CommandError, match="ann has not turned on"):
        call_command("reset_second_factor", "ann")
    assert who_is(laptop) == "ann"


def test_no_secret_is_in_the_export_the_admin_or_a_session(app, ann, laptop, admin_client):
    archive = ZipFile(BytesIO(laptop.post("/account/export").content))
    exported = "".join(archive.read(name).decode() for name in archive.namelist())
    in_the_admin = admin_client.get(f"/admin/players/player/{ann.pk}/change/").text
    sessions = str([session.get_decoded() for session in Session.objects.all()])
    assert '"type": "totp"' in exported
    assert "Two-step sign-in" in in_the_admin
    assert [secret in exported + in_the_admin + sessions for secret in stored_secrets()] == [False, False]
    assert admin_client.get("/admin/mfa/authenticator/").status_code == 404


def test_it_goes_with_a_deleted_account(app, laptop):
    laptop.post("/account/delete", {"password": PASSWORD})
    assert stored_secrets() == []
