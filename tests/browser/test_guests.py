import re
import subprocess

from playwright.sync_api import expect

from tests.browser.hand_steps import PHONE, bowl_by_touch
from tests.browser.steps import bowl, calls, fill_in_sign_up, open_table, sign_up, table_at
from tests.support.rig.processes import ROOT


def test_a_stranger_bowls_a_game_by_touch_and_signs_up_to_keep_it(site, visitor):
    page = visitor(**PHONE, reduced_motion="reduce")
    page.goto(site.club_url)
    page.get_by_role("button", name="Start bowling").tap()
    page.wait_for_url("**/tables/*")
    table_url, table = page.url, table_at(page)
    assert (table["lane"], table["by_hand"], table["seats"][0]["guest"]) == ("house", True, True)
    # Signing up would not rate a game with no other player, so the page must not blame the guest.
    expect(page.locator("#profiles a")).to_be_visible()
    expect(page.locator("#unrated-for-guest")).to_be_hidden()

    keep = page.locator("#result").get_by_role("link", name="Sign up to keep your games")
    for ball in range(21):
        roll = bowl_by_touch(page, lean_deg=ball % 5 - 2)
        expect(calls(page).nth(roll["number"] - 1)).to_be_attached()
        expect(page.locator("#bowl[aria-disabled=false]").or_(keep)).to_be_attached()
        if keep.is_visible():
            break
    total = table_at(page)["seats"][0]["total"]
    expect(page.get_by_role("button", name=re.compile("Play again|Rematch"))).to_be_in_viewport()

    keep.tap()
    fill_in_sign_up(page, "walked_in")
    expect(page).to_have_url(table_url)
    expect(page.locator("#places li", has_text="walked_in").locator(".score")).to_have_text(str(total))
    expect(keep).to_be_hidden()
    with page.expect_download() as log:
        page.get_by_role("link", name="Game log").tap()
    subprocess.run([ROOT / "bin" / "verify-rolls", log.value.path()], check=True)
    page.goto(f"{site.club_url}/players/walked_in")
    expect(page.locator(f"a[href$='/{table['id']}']").first).to_be_visible()


def test_a_friend_sits_from_a_link_in_one_click_and_signs_up_in_another_tab_in_mid_game(site, visitor):
    host, friend = visitor(reduced_motion="reduce"), visitor(390, 844, reduced_motion="reduce")
    sign_up(host, site.club_url, "asks_a_friend")
    open_table(host, lane="house", private=True, clock=300)
    friend.goto(host.locator("#invite-link").input_value())
    friend.get_by_role("button", name="Take a seat").click()
    expect(friend).to_have_url(host.url)
    expect(host.get_by_text("Unrated, because a guest is bowling")).to_be_visible()
    expect(host.locator(".scorecard[data-seat='1']")).to_contain_text(re.compile(r"Guest \(\d+\)"))

    sign_up(friend.context.new_page(), site.club_url, "was_asked")
    expect(host.locator(".scorecard[data-seat='1']")).to_contain_text("was_asked")
    for balls, speed in enumerate((7, 8), 1):
        bowl(host, stance=20, target=1, speed=speed, hook=0)
        expect(calls(friend)).to_have_count(balls)
    bowl(friend)
    expect(calls(host).nth(2)).to_contain_text("was_asked")


def test_the_home_page_does_not_reload_under_a_stranger_who_is_on_their_way_to_the_lane(site, visitor):
    def answer_after_the_lists(route):
        """The browser refreshes the lists with the guest's cookie, and only then hears where to go."""
        with page.expect_response(lambda lists: "hx-refresh" in lists.headers) as lists:
            to_the_table = route.fetch(max_redirects=0)
        lists.value.finished()
        route.fulfill(response=to_the_table)

    page = visitor()
    page.goto(site.url)
    page.route("**/tables/bot", answer_after_the_lists)
    page.evaluate("setInterval(() => htmx.trigger('#lists', 'stale'), 500)")
    page.get_by_role("button", name="Start bowling").click()
    expect(page).to_have_url(re.compile("/tables/"))
