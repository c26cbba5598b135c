from playwright.sync_api import expect

from tests.browser.access import assert_accessible

GAMES = """
from games.players.models import Player
from tests.games.ratings.cards import *
top = Player.objects.create(username="topbowler")
rival = Player.objects.create(username="a-rival-with-a-very-long-name-00")
for card in (TWO_HUNDRED, NINETY, PERFECT, TWO_HUNDRED):
    game({top: card, rival: NINETY})
"""


def test_the_leaderboard_leads_to_a_profile_with_its_figures_and_games(visitor, site):
    site.manage("shell", "-c", GAMES)
    page = visitor(390, 800, reduced_motion="reduce")
    page.goto(f"{site.club_url}/leaderboards")
    assert_accessible(page)
    page.get_by_role("region", name="High game").get_by_role("link", name="topbowler").click()
    expect(page.locator(".record-figures dd").first).to_have_text("197.5")  # (200 + 90 + 300 + 200) / 4
    expect(page.locator(".trend circle")).to_have_count(4)
    expect(page.locator(".common-leaves li", has_text="7-10 split").locator(".up")).to_have_count(2)
    expect(page.get_by_text("won 3, drew 1, lost 0")).to_be_visible()
    expect(page.locator("a[href*='/replays/']")).to_have_count(4)
    assert_accessible(page)
