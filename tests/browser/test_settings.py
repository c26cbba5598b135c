import json
from zipfile import ZipFile

from playwright.sync_api import expect

from tests.browser.access import assert_accessible
from tests.browser.steps import sign_up
from tests.conftest import PASSWORD

NIGHT = "rgb(18, 16, 36)"
# A headless browser has no desktop to show a notification on.
DELIVER_PUSH = """(data) => new Promise((resolve) => {
    registration.showNotification = async (_title, options) => resolve(options);
    dispatchEvent(Object.assign(new PushEvent("push", {data}), {waitUntil() {}}));
})"""


def save_theme(page, theme):
    page.get_by_label("Theme").select_option(theme)
    with page.expect_navigation():
        page.locator("#preferences [type=submit]").click()


def test_a_setting_can_be_changed_back_after_the_back_button(site, visitor):
    page = visitor()
    sign_up(page, site.url, "waverer")
    later = page.context.new_page()
    for tab in page, later:
        tab.goto(f"{site.url}/account/settings")
    save_theme(later, "dark")
    # Playwright turns off the cache from which Back restores a page, so the first tab stands in for it.
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    save_theme(page, "system")
    expect(page.get_by_label("Theme")).to_have_value("system")


def test_a_player_changes_their_settings_takes_their_data_and_leaves(site, visitor):
    page = visitor(390, 844, color_scheme="light")
    sign_up(page, site.url, "settler")
    page.goto(f"{site.url}/account/settings")
    assert_accessible(page)
    page.get_by_label("Theme").select_option("Dark")
    page.get_by_label("Sound").uncheck()
    with page.expect_navigation():
        page.get_by_role("button", name="Save").click()
    expect(page.locator("body")).to_have_attribute("data-sound", "off")
    assert NIGHT in page.evaluate("getComputedStyle(document.body).background")

    page.goto(f"{site.url}/account/")
    with page.expect_download() as download:
        page.get_by_role("button", name="Export all my data").click()
    assert json.loads(ZipFile(download.value.path()).read("player.jsonl"))["theme"] == "dark"

    page.get_by_role("link", name="Delete my account").click()
    assert_accessible(page)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Delete my account").click()
    expect(page.get_by_text("Your account is deleted.")).to_be_visible()


def test_the_installed_site_shows_a_push_and_keeps_its_offline_page(site, visitor):
    page = visitor(permissions=["notifications"])
    sign_up(page, site.url, "installer")
    page.goto(f"{site.url}/account/settings")
    expect(page.get_by_role("button", name="Turn on for this device")).to_be_enabled()
    devtools = page.context.new_cdp_session(page)
    faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}

    notice = json.dumps({"text": "Your turn.", "path": "/", "topic": "table/1"})
    shown = page.context.service_workers[0].evaluate(DELIVER_PUSH, notice)
    assert (shown["body"], shown["data"], shown["tag"]) == ("Your turn.", "/", "table/1")

    page.goto(site.url)
    kept = page.evaluate("caches.open('offline').then(c => c.keys()).then(all => all.map(each => each.url))")
    assert sorted(kept) == [f"{site.url}/offline", f"{site.url}/static/site/offline.css"]
    page.context.route("**/guide", lambda route: route.abort())
    page.goto(f"{site.url}/guide")
    expect(page.get_by_role("heading")).to_have_text("The site cannot be reached")
    assert_accessible(page)
