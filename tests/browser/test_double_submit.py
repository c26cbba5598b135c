"""One press acts once, and a page recovers from what happened in another tab."""

from itertools import count

import pytest
from playwright.sync_api import expect

from tests.browser.steps import bowl, calls, double_press, open_table, sign_up
from tests.conftest import PASSWORD

serial = count(1)


@pytest.fixture
def name():
    return f"presser{next(serial)}"


@pytest.fixture
def page(site, visitor, name):
    page = visitor(base_url=site.club_url, reduced_motion="reduce")
    sign_up(page, site.club_url, name)
    return page


def tables_of(site, name):
    script = f"print(Player.objects.get(username={name!r}).seats.count())"
    return int(site.manage("shell", "-c", script).split()[-1])


def give_tokens(site, name, *labels):
    """They were made at 21:00 on 3 March in Chicago."""
    script = f"""
from games.players.actions import make_token
player = Player.objects.get(username={name!r})
for label in {labels!r}:
    make_token(player, label)
player.tokens.update(created_at="2026-03-04T03:00Z")"""
    site.manage("shell", "-c", script)


def sign_out_and_in_elsewhere(page, name, while_out=lambda: None):
    other = page.context.new_page()
    other.goto("/account/")
    with other.expect_navigation():
        other.get_by_role("button", name="Sign out").click()
    while_out()
    other.goto("/accounts/login/")
    other.locator("[name=login]").fill(name)
    other.locator("[name=password]").fill(PASSWORD)
    with other.expect_navigation():
        other.keyboard.press("Enter")
    other.close()


def test_a_double_click_opens_one_table_and_a_press_after_back_another(site, page, name):
    page.get_by_text("Set up a table").click()
    double_press(page.get_by_role("button", name="Open the table"))
    page.wait_for_url("/tables/*")
    assert tables_of(site, name) == 1

    page.go_back()
    page.locator(".new-table").evaluate("(details) => details.open = true")
    page.get_by_role("button", name="Open the table").click()
    page.wait_for_url("/tables/*")
    assert tables_of(site, name) == 2


def test_a_form_sent_again_later_acts_once_though_the_lobby_refreshed_between(site, page, name):
    def lose_the_answer(route):
        route.fetch(
            url=route.request.url.replace(site.club_url, site.url), headers=route.request.all_headers()
        )
        route.fulfill(status=204)

    page.route("**/new-table", lose_the_answer, times=1)
    page.get_by_text("Set up a table").click()
    with page.expect_response("**/new-table"):
        page.get_by_role("button", name="Open the table").click()
    with page.expect_response("**/lobby?*"):
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    # The page itself holds a second sending back for this long.
    page.wait_for_timeout(3000)
    page.get_by_role("button", name="Open the table").click()
    page.wait_for_url("/tables/*")
    assert tables_of(site, name) == 1


def test_a_double_click_downloads_one_export(page):
    page.goto("/account/")
    with page.expect_download() as download:
        double_press(page.get_by_role("button", name="Export all my data"))
    assert download.value.path().read_bytes().startswith(b"PK")
    expect(page).to_have_url("/account/")


def test_a_second_press_does_not_act_on_the_page_that_the_first_led_to(site, page, name):
    give_tokens(site, name, "One", "Two")
    page.goto("/account/")
    revoke = page.get_by_role("button", name="Revoke")

    def count_clicks_on_the_next_page():
        expect(revoke).to_have_count(1)
        page.wait_for_load_state()
        page.evaluate("window.clicks = 0; document.addEventListener('click', () => clicks++)")

    double_press(revoke.first, between=count_clicks_on_the_next_page)
    assert page.evaluate("clicks") == 0
    page.reload()
    expect(revoke).to_have_count(1)


def test_a_ball_is_bowled_after_signing_out_and_in_again_in_another_tab(page, name):
    open_table(page, bots=[1])

    def while_out():
        bowl(page)
        expect(page.locator("#refusal")).to_contain_text("You are signed out")

    sign_out_and_in_elsewhere(page, name, while_out)
    bowl(page)
    expect(calls(page).first).to_contain_text(f"{name}, frame 1")


def test_a_form_is_sent_after_signing_out_and_in_again_in_another_tab(page, name):
    page.goto("/account/settings")
    sign_out_and_in_elsewhere(page, name)
    page.locator("#preferences [type=submit]").click()
    expect(page.get_by_text("Your settings are saved.")).to_be_visible()


def test_a_first_visit_shows_a_date_in_the_readers_zone(site, visitor, page, name):
    give_tokens(site, name, "One")
    session = [cookie for cookie in page.context.cookies() if cookie["name"] == "sessionid"]
    chicago = visitor(base_url=site.club_url, timezone_id="America/Chicago")
    chicago.context.add_cookies(session)
    chicago.goto("/account/")
    expect(chicago.locator("time")).to_contain_text("March 3, 2026")
