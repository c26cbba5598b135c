"""A guest reaches what is listed for them, and is offered sign-up everywhere else."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from django.http import HttpResponse
from django.urls import URLResolver, get_resolver, path, resolve
from django.utils.regex_helper import normalize

from bowling_site import urls
from bowling_site.api.root import api
from bowling_site.middleware.guests import ENTRANCES, EXIT, MAY_READ, MAY_USE
from tests.bowling_site.middleware.repeated_forms.pages import parsed
from tests.games.players.guests.steps import new_guest, sign_up

urlpatterns = [*urls.urlpatterns, path("added-later", lambda request: HttpResponse())]
pytestmark = pytest.mark.usefixtures("caches_in_memory")

# What a guest may not do, by how its address starts. Any other address must be open to them.
CLOSED = (
    "/account/delete",
    "/account/push/",
    "/account/tokens/",
    "/accounts/2fa/",
    "/accounts/email/",
    "/accounts/login/code/",
    "/accounts/password/change/",
    "/accounts/password/set/",
    "/accounts/reauthenticate/",
    "/admin/",
    "/blocks",
    "/challenges/",
    "/leagues/",
    "/pairing",
    "/players/1/report",
    "/reports/",
    "/scorebook/",
    "/tournaments/new",
    *(
        f"/tournaments/1/{page}"
        for page in ("organize", "entries", "scores", "matches", "import", "settings")
    ),
    "/api/v1/blocks",
    "/api/v1/challenges",
    "/api/v1/leagues",
    "/api/v1/pairing",
    "/api/v1/players/1/reports",
    "/api/v1/scorebook/",
)
# Links with a secret in them, and the scorebook's rules, which a guest may read as any visitor may.
SHARED = re.compile(r"/leagues/(calendars|claim|1/join|1/public)/|/scorebook/(shared/|rules)")


@pytest.fixture
def browser(db):
    return new_guest()[0]


def every_address(resolver=None, start="/"):
    """One address for each of the site's URL patterns, with 1 for each of its parameters."""
    for route in (resolver or get_resolver()).url_patterns:
        form, names = normalize(route.pattern.regex.pattern)[0]
        address = start + form % dict.fromkeys(names, 1)
        yield from every_address(route, address) if isinstance(route, URLResolver) else [address]


def is_refused(response):
    return response.status_code == 403 and bool(
        re.search("sign_up_required|Sign up to carry on", response.text)
    )


def is_closed(method, address):
    if (method, address) == ("POST", "/api/v1/tournaments"):
        return True
    if address == "/accounts/2fa/authenticate/":
        return False
    return address.startswith(CLOSED) and not (method == "GET" and SHARED.search(address))


def test_every_page_is_open_or_closed_to_a_guest_as_decided(browser):
    pages = {address for address in every_address() if not address.startswith("/api/")}
    refused = {address for address in pages if is_refused(browser.get(address))}
    assert refused == {address for address in pages if is_closed("GET", address)}


def test_a_page_that_a_guest_may_only_read_takes_no_form_from_them(browser):
    forms = {"/account/", *(address for address in every_address() if SHARED.search(address))}
    assert {address for address in forms if not is_refused(browser.post(address))} == set()


def test_every_operation_of_the_api_is_open_or_closed_to_a_guest_as_decided(browser):
    paths = api.get_openapi_schema()["paths"]
    calls = {(verb.upper(), re.sub(r"{\w+}", "1", address)) for address in paths for verb in paths[address]}
    refused = {call for call in calls if is_refused(browser.generic(*call, "{}", "application/json"))}
    assert refused == {call for call in calls if is_closed(*call)}


def test_the_lists_name_only_views_that_exist():
    assert {*MAY_READ, *MAY_USE, *ENTRANCES, EXIT} <= {resolve(each).view_name for each in every_address()}


@pytest.mark.urls(__name__)
def test_a_view_that_is_added_later_refuses_guests_and_nobody_else(browser, client):
    assert is_refused(browser.get("/added-later"))
    assert client.get("/added-later").status_code == 200


def way_back(refusal):
    link = parsed(refusal).main.find("a", string="Sign up")["href"]
    return parse_qs(urlsplit(link).query)["next"][0]


def test_a_refusal_brings_a_guest_back_once_they_have_signed_up(browser):
    wanted = "/challenges/new?name=ann"
    assert sign_up(browser, next=way_back(browser.get(wanted))).url == wanted
    assert browser.get(wanted).status_code == 200


@pytest.mark.parametrize(
    ("page", "back"), [("http://testserver/guide", "http://testserver/guide"), ("http://other.test/", "/")]
)
def test_a_refused_form_leads_back_to_its_page_if_that_is_ours(browser, page, back):
    assert way_back(browser.post("/pairing", headers={"Referer": page})) == back
