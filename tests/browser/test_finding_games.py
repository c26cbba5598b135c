"""The lobby, pairing and rematches, for people who do not stay on one page."""

import pytest
from playwright.sync_api import expect

from tests.browser.access import assert_accessible
from tests.browser.steps import open_table, sign_up, table_at
from tests.browser.test_matchmaking import press

# With every slow poll put off for an hour, news can come only by a push or by coming back to the page.
NO_POLLS = """
    for (const name of ["setTimeout", "setInterval"]) {
        const start = window[name];
        window[name] = (task, ms) => start(task, [2000, 5000, 20000].includes(ms) ? 3_600_000 : ms);
    }
"""
NO_SOCKETS = "window.WebSocket = class { close() {} };"
RESTORE = "dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))"


@pytest.fixture
def program(site, visitor):
    """Makes a player who plays through the API."""

    def make(name):
        request, headers = visitor().request, {"Authorization": f"Bearer {site.add_player(name)}"}
        return lambda path, **body: request.post(
            f"{site.url}/api/v1{path}", data=body, headers=headers
        ).json()

    return make


def test_an_open_lobby_hears_of_a_turn_a_rematch_and_a_no_at_once(site, visitor, program):
    page, rival = visitor(390, 844, reduced_motion="reduce"), program("rival-f")
    page.add_init_script(NO_POLLS)
    sign_up(page, site.club_url, "fay-f")
    table = rival("/tables", clock=3600)["id"]
    page.locator(f"#go-{table}").click()
    with page.expect_navigation():
        press(page, "Take a seat")
    with page.expect_response("**/lobby?*"):
        page.goto(site.club_url)
    expect(page.locator(f"#go-{table}")).to_have_text("Return")
    for number in (1, 2):
        gutter = {"stance": 20, "target": 1, "speed": 7, "hook": 0}
        rival(f"/tables/{table}/rolls", request_id=str(number), number=number, delivery=gutter)
    expect(page.locator(f"#go-{table}")).to_have_text("Your turn")

    page.get_by_role("link", name="Challenge a player").click()
    page.get_by_label("Player's name").fill("RIVAL-F")
    press(page, "Send the challenge")
    page.wait_for_url(lambda url: "/challenges/new" not in url)
    challenge = page.url.rsplit("/", 1)[1]
    page.get_by_role("link", name="Back to the lobby").click()
    expect(page.locator("#challenges")).to_be_visible()
    rival(f"/challenges/{challenge}/decline")
    expect(page.locator("#notices")).to_contain_text("rival-f declined your challenge")

    rival(f"/tables/{table}/resign")
    rival(f"/tables/{table}/rematch")
    offer = page.get_by_role("link", name="rival-f offers you a rematch")
    expect(offer).to_be_visible()
    assert_accessible(page)
    offer.click()
    with page.expect_navigation():
        press(page, "Accept the rematch")
    assert table_at(page)["status"] == "playing"


def test_the_lobby_a_challenge_and_a_rematch_catch_up_when_restored(site, visitor, program):
    page, rival = visitor(reduced_motion="reduce"), program("rival-g")
    page.add_init_script(NO_POLLS + NO_SOCKETS)
    sign_up(page, site.club_url, "gus-g")
    page.wait_for_load_state()
    challenge = rival("/challenges", name="gus-g")["id"]
    page.locator("#daily-leave h2").evaluate("(heading) => heading.replaceChildren('Yesterday')")
    page.evaluate(RESTORE)
    expect(page.locator("#challenges")).to_contain_text("rival-g challenges you")
    expect(page.locator("#daily-leave")).to_contain_text("Leave of the day")

    page.goto(f"{site.club_url}/challenges/{challenge}")
    rival(f"/challenges/{challenge}/withdraw")
    page.evaluate(RESTORE)
    expect(page.get_by_text("This challenge was withdrawn.")).to_be_visible()

    open_table(page, clock=3600)
    table = table_at(page)["id"]
    rival(f"/tables/{table}/join")
    rival(f"/tables/{table}/resign")
    with page.expect_response("**/rematch"):
        page.reload()
    rival(f"/tables/{table}/rematch")
    page.evaluate(RESTORE)
    expect(page.locator("#rematch")).to_contain_text("rival-g offers a rematch.")


def test_a_search_says_so_and_moves_to_a_table_that_opens_later(site, visitor, program):
    page, rival = visitor(390, 844, reduced_motion="reduce"), program("rival-h")
    sign_up(page, site.club_url, "hal-h")
    page.get_by_label("Rated, a minute a ball").select_option("no-tap")
    page.get_by_role("button", name="Find an opponent").dblclick()
    expect(page.get_by_role("heading", name="Searching for an opponent")).to_be_visible()
    assert_accessible(page)
    table = rival("/tables", ruleset="no-tap", lane="house")["id"]
    page.evaluate(RESTORE)
    page.wait_for_url(f"**/tables/{table}")

    page.get_by_role("button", name="Cheer").dblclick()
    expect(page.locator("#cheers")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Good luck!").dblclick()
    expect(page.locator("#aside")).to_have_text("hal-h: Good luck!")
    expect(page.locator("#cheers")).to_be_hidden()
    expect(page.get_by_role("button", name="Cheer")).to_be_focused()

    rival(f"/tables/{table}/resign")
    rival(f"/tables/{table}/rematch")
    page.get_by_role("button", name="Decline").dblclick()
    expect(page.locator("#rematch")).to_contain_text("The rematch is off.")
    assert page.evaluate(f"fetch('/api/v1/tables/{table}/rematch').then((it) => it.json())")["offers"] == []
    expect(page.locator("#refusal")).to_be_empty()
