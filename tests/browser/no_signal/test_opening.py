from playwright.sync_api import expect

from tests.browser.access import assert_accessible
from tests.browser.no_signal.conftest import KEPT
from tests.browser.scorebook_start import listed, start_visit
from tests.browser.steps import sign_up
from tests.conftest import PASSWORD
from tests.support.rig.processes import eventually

LOADED = "performance.getEntriesByType('resource').map((each) => new URL(each.name).pathname)"
STORED_VISITS = "Object.keys(localStorage).filter((key) => key.startsWith('scorebook:visit:'))"


def open_scorebook(phone, signal):
    phone.goto(f"{signal.url}/scorebook/")
    expect(phone.locator("#start-visit")).to_be_enabled()


def scripts_of(phone):
    return [path for path in phone.evaluate(LOADED) if path.endswith((".js", "rules.json"))]


def test_the_installed_site_leads_to_the_scorebook_however_the_signal_fails(signal, install):
    phone = install("basement")
    for signal.state in "none", "bad gateway", "hanging":
        phone.goto(signal.url)
        phone.get_by_role("link", name="Open the scorebook").tap()
        expect(phone.get_by_text("only the visits on this phone")).to_be_visible()
        start_visit(phone, signal.state)
    open_scorebook(phone, signal)
    expect(listed(phone, ".unsent")).to_have_text(["Not sent yet"] * 3)
    expect(listed(phone, "dt")).to_have_text(["hanging", "bad gateway", "none"])
    assert_accessible(phone)

    # A link to the home page waits for it, and any page sends them.
    signal.state = "slow"
    signal.let_go.set()
    phone.get_by_role("link", name="Second Arrow").tap()
    expect(phone.get_by_role("link", name="Account: basement")).to_be_visible()
    eventually(lambda: not any(":change:" in key for key in phone.evaluate(STORED_VISITS)))
    phone.evaluate("localStorage.clear()")
    phone.goto(f"{signal.url}/scorebook/?page=1")
    expect(listed(phone, "dt")).to_have_count(3)


def test_a_page_has_the_files_of_one_release_and_only_the_scorebook_has_kept_ones(signal, install):
    phone = install("upgraded")
    [old] = (url.rpartition("/")[2] for url in phone.evaluate(KEPT))
    signal.edits = {old.encode(): b"newer", b"const RETRY_MS": b"window.isNewer = true; const RETRY_MS"}
    for signal.state, version, is_newer in (
        ("none", old, None),
        ("good", "newer", True),
        ("none", "newer", True),
    ):
        phone.goto(f"{signal.url}/scorebook/?page=1")
        expect(phone.locator("#start-visit")).to_be_enabled()
        assert {tuple(path.split("/")[1:3]) for path in scripts_of(phone)} == {("kept", version)}
        assert phone.evaluate("window.isNewer") == is_newer
    signal.state = "good"
    phone.goto(f"{signal.url}/practice")
    assert {path.split("/")[1] for path in scripts_of(phone)} == {"static"}


def test_unsent_balls_wait_unseen_for_their_own_account(signal, install):
    phone = install("lender")
    open_scorebook(phone, signal)
    start_visit(phone, "Synced")
    open_scorebook(phone, signal)
    eventually(lambda: not any(":change:" in key for key in phone.evaluate(STORED_VISITS)))
    signal.state = "none"
    # The session runs out, and the CSRF cookie goes with it. With no signal, a visit can still be started.
    phone.context.clear_cookies()
    open_scorebook(phone, signal)
    waiting = start_visit(phone, "Waiting")
    phone.goto("about:blank")
    signal.state = "good"
    phone.goto(f"{signal.url}/help/")
    eventually(lambda: {key.split(":")[3] for key in phone.evaluate(STORED_VISITS)} == {waiting})
    signal.state = "none"
    open_scorebook(phone, signal)
    expect(phone.get_by_text("Nobody is signed in")).to_be_visible()
    expect(listed(phone)).to_have_count(0)

    signal.state = "good"
    sign_up(phone, signal.url, "borrower")
    phone.goto(f"{signal.url}/scorebook/?page=1")
    expect(phone.get_by_label("Bowler 1", exact=True)).to_have_value("borrower")
    expect(listed(phone)).to_have_count(0)
    phone.route("**/changes", lambda route: route.abort())
    start_visit(phone)
    phone.goto(f"{signal.url}/account/delete")
    phone.get_by_label("Password").fill(PASSWORD)
    with phone.expect_navigation():
        phone.get_by_role("button", name="Delete my account").click()
    eventually(lambda: {key.split(":")[3] for key in phone.evaluate(STORED_VISITS)} == {waiting})

    phone.unroute("**/changes")
    phone.goto(f"{signal.url}/accounts/login/?next=/scorebook/?page=1")
    phone.locator("[name=login]").fill("lender")
    phone.locator("[name=password]").fill(PASSWORD)
    phone.locator("[name=password]").press("Enter")
    expect(listed(phone, "dt")).to_have_text(["Waiting", "Synced"])
    expect(phone.get_by_text("Not sent yet")).to_have_count(0)


def test_a_tab_keeps_the_scorebook_from_its_opening_until_a_sign_out(signal, visitor):
    tab = visitor()
    sign_up(tab, signal.url, "browsing")
    tab.goto(f"{signal.url}/help/")
    assert [path for path in signal.paths if "scorebook" in path or "worker" in path] == []
    open_scorebook(tab, signal)
    eventually(lambda: tab.evaluate(KEPT))
    start_visit(tab)

    tab.goto(f"{signal.url}/accounts/logout/")
    # The signal lasts for the page that follows, and not for what that page asks.
    tab.route("**/scorebook/upkeep.js", lambda route: route.abort())
    with tab.expect_navigation():
        tab.get_by_role("button", name="Sign out").click()
    signal.state = "none"
    open_scorebook(tab, signal)
    expect(tab.get_by_text("Nobody is signed in")).to_be_visible()
    expect(listed(tab)).to_have_count(0)


def test_an_account_that_is_deleted_while_a_page_is_loading_is_still_cleared_from_the_phone(signal, visitor):
    tab, held = visitor(service_workers="block"), []
    sign_up(tab, signal.url, "quitter")
    open_scorebook(tab, signal)
    tab.route("**/changes", lambda route: route.abort())
    start_visit(tab)
    tab.route("**/scorebook/upkeep.js", lambda route: held.append(route))
    tab.goto(f"{signal.url}/account/delete", wait_until="commit")
    eventually(lambda: tab.evaluate(STORED_VISITS) and held)
    # What the answer to the form sets, while this page is still shown.
    tab.evaluate("document.cookie = `deleted_player=${document.body.dataset.player}; path=/`")
    held[0].continue_()
    eventually(lambda: "deleted_player" not in tab.evaluate("document.cookie"))
    assert tab.evaluate(STORED_VISITS) == []
