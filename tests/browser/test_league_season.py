"""An organizer's changes to a season that has begun, and the sheet on a phone."""

import re
from itertools import count

import pytest
from playwright.sync_api import expect

from tests.browser.steps import sign_up

# Six weeks in two parts, of which four are closed. Two teams are level, so the Tie column has words.
HALF_A_SEASON = """
from benchmarks.datasets.league import bowled_league
from leagues.corrections.actions import APPROVED
from leagues.setup.actions.leagues import change_settings
organizer = Player.objects.get(username="{name}")
league = bowled_league(organizer, teams=6, weeks=6)
Series.objects.filter(week__league=league, week__number__gt=4).delete()
league.weeks.filter(number__gt=4).update(status="upcoming")
change_settings(organizer, league.id, parts=2, approval=APPROVED)
Correction.objects.filter(week__league=league).delete()
league.teams.filter(name="Team 1").update(name="Wolfeschlegelsteinhausen")
league.teams.filter(name="Team 2").update(name="The Splitting Headaches", points_so_far=100.5)
print(league.id)
"""
SERIAL = count(1)


@pytest.fixture
def page(site, visitor):
    page, name = visitor(360, 740), f"chair{next(SERIAL)}"
    sign_up(page, site.url, name)
    league_id = site.manage("shell", "-c", HALF_A_SEASON.format(name=name)).split()[-1]
    page.goto(f"{site.url}/leagues/{league_id}")
    return page


def test_a_phone_shows_every_column_and_a_change_is_seen_before_it_is_saved(page):
    expect(page.locator(".standings")).to_contain_text("on pins")
    hidden_px = "(boxes) => boxes.map((box) => box.scrollWidth - box.clientWidth)"
    assert set(page.locator(".scrolls:has(table)").evaluate_all(hidden_px)) == {0}

    page.get_by_role("link", name="Settings").click()
    page.get_by_label("Parts of the season").fill("1")
    page.get_by_role("button", name="Save settings").click()
    expect(page.locator("main")).to_contain_text("Week 4, part: 2 → 1")
    page.get_by_label("Reason").fill("Voted at the meeting")
    page.get_by_role("button", name="Save this change").click()
    expect(page.get_by_text("The settings are saved.", exact=True)).to_be_visible()
    page.get_by_role("link", name="Corrections").click()
    expect(page.locator("main")).to_contain_text(
        re.compile("Voted at the meeting.*parts of the season: 2 → 1", re.DOTALL)
    )


def test_the_sheet_is_current_after_back_even_with_no_socket(page):
    page.route_web_socket(re.compile("/ws/"), lambda socket: None)
    page.reload()
    expect(page.locator(".standings")).not_to_contain_text("*")
    page.get_by_role("link", name="Schedule").click()
    page.locator("#week-4").get_by_role("link", name="Reopen").click()
    page.get_by_role("button", name="Reopen the week").click()
    expect(page.get_by_text("Week 4 is open again.")).to_be_visible()
    # Later, or the page may go before it has answered.
    page.evaluate("setTimeout(() => history.go(-3))")
    expect(page.locator(".standings")).to_contain_text("*")


def test_the_inputs_of_a_row_of_settings_line_up_under_labels_of_any_length(page):
    page.set_viewport_size({"width": 1280, "height": 800})
    with page.expect_navigation():
        page.get_by_role("link", name="Settings").click()
    short, long = (
        page.get_by_label("Entering average for a new"),
        page.get_by_label("Games before the league"),
    )
    assert short.bounding_box()["y"] == long.bounding_box()["y"]
