import time
from base64 import b32decode
from dataclasses import dataclass

from bs4 import BeautifulSoup
from cryptography.hazmat.primitives.hashes import SHA1
from cryptography.hazmat.primitives.twofactor.totp import TOTP
from django.test import Client

from tests.conftest import PASSWORD
from tests.games.players.steps import sign_in

INDEX = "/accounts/2fa/"
ENTER_CODE = "/accounts/2fa/authenticate/"
TURN_ON = "/accounts/2fa/totp/activate/"
TURN_OFF = "/accounts/2fa/totp/deactivate/"
RECOVERY_CODES = "/accounts/2fa/recovery-codes/"
NEW_RECOVERY_CODES = "/accounts/2fa/recovery-codes/generate/"
WRONG_CODE = "12345"


@dataclass(frozen=True)
class App:
    """An authenticator app, by another library's reading of RFC 6238."""

    key: str

    def code(self, in_s=0):
        return TOTP(b32decode(self.key.replace(" ", "")), 6, SHA1(), 30).generate(time.time() + in_s).decode()

    def next_code(self):
        """The present one may have been used to turn it on."""
        return self.code(in_s=30)


def texts(response, selector):
    return [each.text for each in BeautifulSoup(response.text, "html.parser").select(selector)]


def confirm_password(browser, **more):
    return browser.post("/accounts/reauthenticate/", {"password": PASSWORD, **more})


def scan(browser):
    confirm_password(browser)
    return App(*texts(browser.get(TURN_ON), ".secret"))


def turn_on(browser):
    app = scan(browser)
    assert browser.post(TURN_ON, {"code": app.code()}).url == RECOVERY_CODES
    return app


def recovery_codes(browser):
    return texts(browser.get(RECOVERY_CODES), ".recovery-codes li")


def enter(browser, code):
    return browser.post(ENTER_CODE, {"code": code}, follow=True)


def asked_for_a_code(name, browser=None):
    browser = browser or Client()
    assert sign_in(browser, name).url == ENTER_CODE
    return browser
