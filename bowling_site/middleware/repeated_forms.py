"""Makes every form act once, however often a double click or a retry sends it.

The first request to arrive goes to its view. A repeat waits for that answer and is given a copy, with its
cookies and its file. So no view or template has to do anything, and a new form cannot be left out.

Two requests are one submission when they come from one browser, for one address, with the same answers and
the same `press` field, which site/double-submit.js renews whenever a page is shown. With no script, the CSRF
token stands in for that field, since Django masks it differently each time that it draws a page.
"""

import hashlib
import pickle
import time
import zlib
from base64 import urlsafe_b64encode
from dataclasses import dataclass, replace
from http import HTTPStatus

from cryptography.fernet import Fernet
from django.conf import settings
from django.core.cache import caches
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from bowling_site.api.errors import is_api_request
from bowling_site.middleware import GetResponse
from bowling_site.middleware.refusal_pages import refusal_page
from bowling_site.middleware.request_limits import RequestTooLarge, check_size
from games.core.errors import Conflict

REMEMBER_S = 60
MAX_WAIT_S = 30
POLL_S = 0.05
UNANSWERED = b""
TOKEN_FIELD = "csrfmiddlewaretoken"


@dataclass(frozen=True, slots=True)
class Submission:
    """One sending of a form, by one browser with one session.

    Tied to the session, an answer cannot be planted by another site, or fetched after signing out.
    """

    form: str
    browser: str

    @property
    def key(self) -> str:
        return "press:" + self._secret("key").hex()

    @property
    def cipher(self) -> Fernet:
        """An answer may hold a session or a new API token, so only a repeat of its request can read it."""
        return Fernet(urlsafe_b64encode(self._secret("cipher")))

    def _secret(self, purpose: str) -> bytes:
        return salted_hmac(f"press.{purpose}", self.form + self.browser, algorithm="sha256").digest()


def repeated_forms_middleware(get_response: GetResponse) -> GetResponse:
    """It runs in the request's thread, so it keeps the first answer even if the browser has hung up."""

    def middleware(request: HttpRequest) -> HttpResponse:
        is_form = request.method == "POST" and not is_api_request(request)
        submission = submission_of(request) if is_form else None
        if submission is None:
            return get_response(request)
        for _poll in range(round(MAX_WAIT_S / POLL_S)):
            if kept := caches["forms"].get(submission.key):
                return unpack(submission, kept)
            if caches["forms"].add(submission.key, UNANSWERED, REMEMBER_S):
                response = get_response(request)
                remember(submission, request, response)
                return response
            time.sleep(POLL_S)
        problem = _("You have already sent this form. Check whether it took effect before you send it again.")
        return refusal_page(request, Conflict("already_sent", problem))

    return middleware


def submission_of(request: HttpRequest) -> Submission | None:
    """Identify the submission. None if no page's form sent it, or if it is about to be refused unread."""
    try:
        check_size(request)
    except RequestTooLarge:
        return None
    shown = request.POST.get("press") or request.POST.get(TOKEN_FIELD)
    if not shown:
        return None
    answers = [(name, values) for name, values in request.POST.lists() if name != TOKEN_FIELD]
    form = hashlib.sha256(repr((request.get_full_path(), shown, answers)).encode())
    for _name, files in request.FILES.lists():
        for file in files:
            for chunk in file.chunks():
                form.update(chunk)
            file.seek(0)
    return Submission(form.hexdigest(), browser_identity(request.COOKIES))


def browser_identity(cookies: dict[str, str]) -> str:
    return repr([cookies.get(name, "") for name in (settings.CSRF_COOKIE_NAME, settings.SESSION_COOKIE_NAME)])


def remember(submission: Submission, request: HttpRequest, response: HttpResponseBase) -> None:
    """Keep the answer for any repeat, unless the form was refused. One that crashed may have acted."""
    has_crashed = response.status_code == HTTPStatus.INTERNAL_SERVER_ERROR
    is_refused = response.status_code >= HTTPStatus.BAD_REQUEST and not has_crashed
    if is_refused or not isinstance(response, HttpResponse):
        caches["forms"].delete(submission.key)
        return
    parts = response.content, response.status_code, dict(response.headers), response.cookies
    packed = zlib.compress(pickle.dumps(parts))
    # Signing in or out changes the cookies, and the repeat may bring the old ones or the new.
    cookies = request.COOKIES | {name: cookie.value for name, cookie in response.cookies.items()}
    for same in {submission, replace(submission, browser=browser_identity(cookies))}:
        caches["forms"].set(same.key, same.cipher.encrypt(packed), REMEMBER_S)


def unpack(submission: Submission, kept: bytes) -> HttpResponse:
    content, status, headers, cookies = pickle.loads(zlib.decompress(submission.cipher.decrypt(kept)))
    response = HttpResponse(content, status=status, headers=headers)
    response.cookies = cookies
    return response
