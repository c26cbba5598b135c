import pytest

from tests.browser.hand_steps import PHONE, wait_until_up
from tests.browser.steps import open_table, sign_up


@pytest.fixture(scope="module")
def signed_in(site, browser, request):
    """One account's cookies for each module, since a player's tables are limited."""
    with browser.new_context() as context:
        sign_up(context.new_page(), site.url, request.path.stem)
        return context.storage_state()


@pytest.fixture
def sit_down(site, visitor, signed_in):
    """Gives a page at a new table by hand, on a device that has no habit yet. It is a phone by default."""

    def sit(device=PHONE, reduced_motion="reduce", **options):
        page = visitor(**device, reduced_motion=reduced_motion, storage_state=signed_in)
        page.goto(f"{site.url}/help/")
        open_table(page, **{"seats": 1, "by_hand": True, "lane": "house"} | options)
        wait_until_up(page)
        return page

    return sit
