"""A pattern's starting line and picture, in practice."""

import re

from playwright.sync_api import expect

from physics import Delivery
from tests.browser.lane_steps import line_set


def test_practice_starts_each_lane_on_its_own_line_and_turns_the_picture_for_a_left_hand(site, visitor):
    page = visitor()
    page.goto(f"{site.url}/practice?lane=house&pins=1")
    page.get_by_label("By sliders").check()
    page.get_by_role("button", name="Slower").click()
    page.locator("#id_lane").select_option("heavy")
    with page.expect_navigation():
        page.get_by_role("button", name="Set the pins").click()
    picture = page.get_by_role("img", name="The heavy lane from above")
    expect(picture).to_have_css("transform", "none")
    assert line_set(page) == Delivery(26.5, 17, 7.0, 72)
    page.get_by_label("Left hand").check()
    expect(picture).to_have_css("transform", "matrix(-1, 0, 0, 1, 0, 0)")
    page.get_by_label("By hand").check()
    expect(picture).to_have_accessible_name(re.compile(r"stance 28\.5, target 17\.5"))
    expect(picture).to_have_css("transform", "matrix(-1, 0, 0, 1, 0, 0)")
