"""A visitor on a phone wins the tour's first stop. In the middle they sign up, and the server restarts.

Nothing is rigged. The player's release is perfect, so they average about 230, and the best bot about 130.
That still loses a few games in a thousand, so the test climbs the ladder, or tries again, as a person would.
"""

import re

from playwright.sync_api import expect

from tests.browser.access import assert_accessible
from tests.browser.hand_steps import bowl_by_touch, wait_until_up
from tests.browser.lane_steps import button, pixels_of
from tests.browser.reader import bowl_through_the_api
from tests.browser.steps import sign_up, table_at
from tests.support.one_process_site import OneProcessSite

# The second of the Maple ball's colours. A plain ball in the first seat is blue.
MAPLE_RGB = (0x4C, 0x9E, 0x1C)
# Enough to lose two whole attempts, and win the third from the foot of the ladder.
MAX_GAMES = 9


def test_the_first_stop_is_resumed_after_a_restart_and_won(visitor, tmp_path):
    site = OneProcessSite.migrated(tmp_path)
    page = visitor(390, 844, base_url=site.url, has_touch=True, reduced_motion="reduce")
    with site:
        page.goto("/")
        button(page, "Start the tour").click()
        bowl_by_touch(page)
        assert len(pixels_of(page, MAPLE_RGB)) < 20
        bowl_through_the_api(page, balls=4)
        table_url, card = page.url, table_at(page)["seats"][0]["frames"]
        sign_up(page, site.url, "climber")
        page.goto("/tour")
        expect(page.locator("#stop-1")).to_contain_text("In progress, by hand")
        expect(page.locator("#stop-2")).to_contain_text("Locked")

    with site:
        page.goto("/")
        button(page, "Resume").click()
        expect(page).to_have_url(table_url)
        assert table_at(page)["seats"][0]["frames"] == card
        bowl_until_champion(page)
        assert any(seat["bot"] and seat["name"].endswith(" Bot") for seat in table_at(page)["seats"])

        page.get_by_role("link", name="Collect your prize").click()
        expect(page.locator("#winner")).to_contain_text("You won! climber")
        expect(page.locator("#tour-attempt")).to_contain_text("The Maple ball is yours")
        won_url = page.url
        button(page, "Start stop 2").click()
        wait_until_up(page)
        assert table_at(page)["lane"] == "heavy"
        assert len(pixels_of(page, MAPLE_RGB)) > 20

        page.goto("/tour")
        expect(page.get_by_role("button", name=re.compile("Maple"), pressed=True)).to_be_visible()
        assert_accessible(page)
        page.goto("/players/climber")
        page.get_by_role("link", name="Maple Lanes Open").click()
        expect(page).to_have_url(won_url)


def bowl_until_champion(page):
    onward, prize = page.locator("#next-steps button"), page.get_by_role("link", name="Collect your prize")
    for _game in range(MAX_GAMES):
        bowl_through_the_api(page)
        # It would otherwise play back every ball.
        page.reload()
        # The top seed waits for the bots to finish qualifying, and then for their own match.
        expect(onward.or_(prize)).to_be_visible(timeout=90_000)
        if prize.is_visible():
            return
        with page.expect_navigation():
            onward.click()
    raise AssertionError(f"The stop was not won in {MAX_GAMES} games.")
