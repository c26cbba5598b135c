import re

from playwright.sync_api import expect

from tests.browser.steps import bowl, calls, open_table, sign_up, table_at
from tests.support.rig.processes import eventually
from tests.support.troubled_site import TroubledSite

MAX_OF_FIVE_MINUTES = re.compile(r"^[3-5]:\d\d$")


def test_the_pages_clock_goes_on_when_the_servers_is_put_back_an_hour(visitor, tmp_path):
    page = visitor(reduced_motion="reduce")
    with TroubledSite.migrated(tmp_path) as site:
        sign_up(page, site.club_url, "ann")
        open_table(page, seats=1, clock=300)
        expect(page.locator("#clock")).to_have_text(MAX_OF_FIVE_MINUTES)
        version = table_at(page)["version"]
        site.move_clock(-3600)
        eventually(lambda: table_at(page)["version"] > version)
        bowl(page, stance=2, target=1, hook=0)
        expect(calls(page)).to_have_count(1)
        expect(page.locator("#progress")).to_have_text("Frame 1, ball 2")
        expect(page.locator("#clock")).to_have_text(MAX_OF_FIVE_MINUTES)
