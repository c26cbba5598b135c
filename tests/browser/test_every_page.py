import json

import pytest
from playwright.sync_api import expect

from tests.browser.access import assert_accessible
from tests.browser.steps import fill_in_sign_up

FILL = "import json; from tests.browser.full_site import fill; print(json.dumps(fill()))"

STRANGERS_PAGES = [
    "/",
    "/guide",
    "/guide?hand=left&speed_unit=km/h",
    "/leaderboards?by_hand=true",
    "/players/owner_of_every_page?by_hand=true",
    "/accounts/login/",
    "/accounts/password/reset/",
    "/accounts/inactive/",
    "{reset}",
    "{table_invitation}",
    "{league}/join/{join_key}",
    "{league}/public/{public_key}",
    "/leagues/claim/{claim_key}",
    "/scorebook/shared/{share_key}",
    "/scorebook/shared/visits/{visit_key}",
    "/solitaire/rules",
    "/solitaire/day",
    "/daily-open",
]
OWNERS_PAGES = [
    "/account/",
    "/accounts/password/set/",
    "/accounts/2fa/",
    "/accounts/email/",
    "/accounts/logout/",
    "/leagues/",
    "/leagues/new",
    "/leagues/cards/{share_key}/choose",
    "{league}/cards/{share_key}",
    "{league}/schedule",
    "{league}/schedule/grid",
    "{league}/schedule/team-numbers",
    "{league}/import/schedule",
    "{league}/people",
    "{league}/people/{bowler}",
    "{league}/people/averages",
    "{league}/import/roster",
    "{league}/rosters/{team}",
    "{league}/awards",
    "{league}/groups",
    "{league}/corrections",
    "{league}/rulings",
    "{league}/import/rulings",
    "{league}/settings",
    "{league}/calendars",
    "{league}/weeks/2/scores",
    "{league}/weeks/2/close",
    "{league}/weeks/2/recap",
    "{league}/weeks/2/note",
    "{league}/matches/{match}/report",
    "{league}/announcements",
    "{league}/weeks/1/reopen",
    "{league}/matches/{match}/postpone",
    "{money}",
    "{money}/payments",
    "{money}/accounts/{payer}",
    "{money}/ledger",
    "{money}/ledger/{payment}/reverse",
    "{money}/settings",
    "{money}/opening",
    "{prizes}",
    "{prizes}/places",
    "{prizes}/special",
    "{prizes}/fund",
    "{prizes}/payout",
    "{statements}",
    "{statements}/teams",
    "{online}",
    "{online}/people",
    "{online}/schedule",
    "{online}/weeks/2/change",
    "{online}/weeks/1/reopen-game",
    "{empty}",
    "{alley_tournament}/organize",
    "{alley_tournament}/matches",
    "{alley_tournament}/print",
    "/tournaments/",
    "/tournaments/new",
    "{open_tournament}",
    "/scorebook/",
    "/scorebook/figures",
    "/scorebook/figures/games",
    "/scorebook/figures/leaves",
    "/scorebook/history",
    "/players/owner_of_every_page",
    "/solitaire/",
    "/solitaire/games/{solitaire}",
    "/tables/{waiting_table}",
    "/tables/{bot_table}",
    "/tables/{by_hand_table}",
    "/tables/{one_phone_table}",
]
GUESTS_PAGES = {
    "/": 200,
    "/account/": 200,
    "/account/settings": 200,
    "/accounts/signup/": 200,
    "/accounts/login/": 200,
    "/accounts/logout/": 200,
    "/tables/{guests_table}": 200,
    "/leagues/": 403,
}
REFUSALS = {"/no-such-page": 404, "/account/invitations/lapsed": 403}


@pytest.fixture(scope="module")
def keys(site):
    return json.loads(site.manage("shell", "-c", FILL).splitlines()[-1])


@pytest.fixture
def stranger(site, visitor):
    return visitor(base_url=site.club_url, reduced_motion="reduce")


@pytest.fixture
def owner(site, stranger, keys):
    stranger.context.add_cookies([{"name": "sessionid", "value": keys["session"], "url": site.club_url}])
    return stranger


def go(page, path, status=200):
    assert page.goto(path).status == status
    assert "next=" not in page.url, "sent away to sign in"


@pytest.mark.parametrize("path", STRANGERS_PAGES)
def test_a_strangers_page_is_accessible(stranger, keys, path):
    go(stranger, path.format(**keys))
    assert_accessible(stranger)


@pytest.mark.parametrize("path", OWNERS_PAGES)
def test_a_players_page_is_accessible(owner, keys, path):
    go(owner, path.format(**keys))
    assert_accessible(owner)


@pytest.mark.parametrize(("path", "status"), GUESTS_PAGES.items())
def test_a_left_handed_guests_page_is_accessible_on_a_touch_screen(site, visitor, keys, path, status):
    page = visitor(base_url=site.club_url, reduced_motion="reduce", has_touch=True)
    page.context.add_cookies([{"name": "sessionid", "value": keys["guests_session"], "url": site.club_url}])
    go(page, path.format(**keys), status)
    assert_accessible(page)


def test_the_lobby_is_accessible_with_its_forms_open_and_an_error(owner):
    go(owner, "/")
    owner.get_by_text("Add your friends").click()
    owner.get_by_label("Second bowler").fill(" ")
    owner.get_by_role("button", name="Start the game").click()
    expect(owner.get_by_text("Type the name of at least one friend.")).to_be_in_viewport()
    owner.get_by_text("Set up a table").click()
    assert_accessible(owner)


@pytest.mark.parametrize(("path", "status"), REFUSALS.items())
def test_a_refusal_is_accessible(stranger, path, status):
    go(stranger, path, status)
    assert_accessible(stranger)


def test_an_invited_sign_up_is_accessible_with_its_errors(stranger, keys):
    go(stranger, keys["club_invitation"])
    fill_in_sign_up(stranger, "asker")
    expect(stranger.locator("[aria-invalid=true]")).to_be_visible()
    assert_accessible(stranger)


def test_the_sheet_and_a_working_are_accessible(owner, keys):
    go(owner, keys["league"])
    assert_accessible(owner)
    owner.locator(".standings").get_by_role("link", name="Team 1").click()
    expect(owner.get_by_role("dialog", name="Team 1")).to_be_visible()
    assert_accessible(owner)


def test_the_review_of_a_solitaire_game_is_accessible(owner, keys):
    go(owner, f"/solitaire/games/{keys['solved']}")
    owner.get_by_role("button", name="Frame 2").click()
    owner.get_by_role("button", name="Next").click()
    assert_accessible(owner)


def test_a_scorebook_visit_is_accessible(owner, keys):
    go(owner, f"/scorebook/games/{keys['card']}")
    expect(owner.locator("#signal")).to_have_text("Saved")
    assert_accessible(owner)


def test_an_imports_preview_is_accessible(owner, keys):
    go(owner, f"{keys['league']}/import")
    sheet = b"Week,Team,Bowler,Game 1,Game 2\n2,Team 1,Bowler 1-1,187,0\n2,Team 1,Nobody,150,201\n"
    owner.get_by_label("Your spreadsheet").set_input_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": sheet}
    )
    expect(owner.get_by_label("This league has no “Nobody”")).to_be_visible()
    assert_accessible(owner)
