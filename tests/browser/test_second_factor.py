from playwright.sync_api import expect

from tests.browser.access import assert_accessible
from tests.browser.steps import sign_up
from tests.conftest import PASSWORD
from tests.games.players.second_factor.steps import App

NAME = "careful_admin"


def open_the_admin(page, site):
    page.context.clear_cookies()
    page.goto(f"{site.club_url}/admin/")
    page.get_by_label("Username").fill(NAME)
    answer(page, "Password", PASSWORD)


def answer(page, label, text):
    page.get_by_label(label, exact=True).fill(text)
    with page.expect_navigation():
        page.keyboard.press("Enter")


def test_an_admin_signs_in_with_a_code_then_a_recovery_code_and_is_reset(site, visitor):
    page = visitor(width=390, reduced_motion="reduce")
    sign_up(page, site.club_url, NAME)
    site.manage("make_admin", "--skip-checks", NAME)
    page.goto(f"{site.club_url}/account/")
    page.get_by_role("link", name="Two-step sign-in").click()
    page.get_by_role("link", name="Set it up").click()
    answer(page, "Password", PASSWORD)
    expect(page.get_by_role("img", name="QR code").locator("path")).to_be_visible()
    assert_accessible(page)
    app = App(page.locator(".secret").inner_text())
    answer(page, "Code", app.code())
    expect(page.get_by_text("Two-step sign-in is on.")).to_be_visible()
    recovery_code = page.locator(".recovery-codes li").first.inner_text()

    for code in app.next_code(), recovery_code:
        open_the_admin(page, site)
        expect(page.get_by_role("heading", name="Enter your code")).to_be_visible()
        answer(page, "Code", code)
        expect(page).to_have_url(f"{site.club_url}/admin/")
    expect(page.get_by_text("You have 9 recovery codes left.")).to_be_visible()

    site.manage("reset_second_factor", "--skip-checks", NAME)
    open_the_admin(page, site)
    expect(page).to_have_url(f"{site.club_url}/admin/")
