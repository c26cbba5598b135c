from playwright.sync_api import expect

from tests.browser.steps import sign_up

BOWL_A_LEAGUE = """
from benchmarks.datasets.league import bowled_league
league = bowled_league(Player.objects.get(username="publisher"), teams=3, weeks=2)
League.objects.filter(id=league.id).update(is_public=True)
print(league.id, league.public_key)
"""
POST = """([url, token]) =>
    fetch(url, {method: "POST", headers: {"X-CSRFToken": token}}).then((response) => response.status)"""
STROKES = "(lines) => lines.map((line) => getComputedStyle(line).stroke)"


def test_a_public_sheet_opens_its_explanations_and_follows_the_league(site, visitor):
    secretary, reader = visitor(), visitor(width=360)
    sign_up(secretary, site.club_url, "publisher")
    league, key = site.manage("shell", "-c", BOWL_A_LEAGUE).split()[-2:]
    reader.goto(f"{site.club_url}/leagues/{league}/public/{key}")
    assert reader.evaluate("document.documentElement.scrollWidth") == 360

    reader.locator(".standings").get_by_role("link", name="Team 1").press("Enter")
    expect(reader.get_by_role("dialog", name="Team 1")).to_contain_text("The order is by points")
    reader.get_by_role("button", name="Close").click()
    expect(reader.locator(".standings")).not_to_contain_text("*")

    token = next(cookie["value"] for cookie in secretary.context.cookies() if cookie["name"] == "csrftoken")
    assert secretary.evaluate(POST, [f"/leagues/{league}/weeks/2/reopen", token]) == 200
    expect(reader.locator(".standings")).to_contain_text("*")

    reader.emulate_media(media="print", color_scheme="dark")
    expect(reader.get_by_role("button", name="Print")).to_be_hidden()
    expect(reader.get_by_role("heading", name="Places by week")).to_have_css("color", "rgb(0, 0, 0)")
    assert len(set(reader.locator(".places polyline").evaluate_all(STROKES))) == 3
