"""A tournament's game, as the page of its table shows it."""

from playwright.sync_api import expect

from tests.browser.steps import bowl, sign_up

OPEN_A_STOP = """
from games.players.models import Player
from leagues.tournaments.actions.opening import open_tournament
from leagues.tournaments.models import Entry, Tournament

terms = {"lane": "classic", "games": 2, "finals": "stepladder", "finalists": 2}
entries = [Entry(player=Player.objects.get(username="boardwatcher")), Entry(bot=5, given_name="Flo Rack")]
print(open_tournament(Tournament(name="Small Open", **terms), entries).id)
"""


def test_the_board_waits_for_the_ball_and_the_result_leads_to_the_next_game(site, visitor):
    page = visitor(390, 844)
    sign_up(page, site.url, "boardwatcher")
    tournament = site.manage("shell", "--no-imports", "--command", OPEN_A_STOP).strip()
    page.goto(f"{site.url}/tournaments/{tournament}")
    page.locator("form[action$='/bowl'] button").click()
    summary, rows = page.locator("#event-summary"), page.locator("#event-board li")
    expect(summary).to_have_text("Game 1 of 2 · the top 2 make the cut")

    # With no frames to draw in, the ball rolls until it is skipped.
    page.evaluate("() => { window.requestAnimationFrame = () => 0; }")
    with page.expect_response(lambda answer: answer.url.endswith("/event") and "Flo Rack" in answer.text()):
        bowl(page, stance=20, target=1, hook=0)
    expect(page.get_by_role("button", name="Skip")).to_be_visible()
    assert (summary.text_content(), rows.count()) == ("Game 1 of 2 · the top 2 make the cut", 0)
    page.get_by_role("button", name="Skip").click()
    expect(summary).to_have_text("Game 1 of 2 · 2nd of 2")
    expect(rows.first).to_contain_text("Flo Rack bot game 1, frame 1")

    page.get_by_role("button", name="Resign").click()
    expect(page.get_by_role("dialog")).to_contain_text("a qualifying game counts as it stands")
    page.get_by_role("button", name="Yes, resign").click()
    expect(page.locator("#verdict")).to_have_text("Your score: 0")
    page.get_by_role("button", name="Bowl the next game").click()
    expect(summary).to_contain_text("Game 2 of 2")
