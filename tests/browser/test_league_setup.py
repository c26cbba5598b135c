from playwright.sync_api import expect

from tests.browser.steps import fill_in_sign_up, sign_up


def fits(page):
    page.wait_for_load_state()
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_league_is_founded_and_its_link_survives_signing_up(site, visitor):
    page = visitor(width=360, timezone_id="America/Chicago")
    sign_up(page, site.url, "league_founder")
    page.get_by_role("navigation", name="Site").get_by_role("link", name="Leagues").click()
    page.get_by_role("link", name="Create a league").click()
    expect(page.get_by_label("Time zone")).to_have_value("America/Chicago")
    page.get_by_label("Kind of league").select_option("scratch")
    expect(page.get_by_label("Handicap percent")).to_have_value("0")
    page.get_by_label("Name", exact=True).fill("Night Owls")
    page.get_by_role("button", name="Create the league").click()
    page.get_by_label("Names").fill("Ann Lee\n\nBo Peña")
    page.get_by_role("button", name="Add the bowlers").click()
    expect(page.get_by_role("link", name="Next: the schedule")).to_be_visible()
    assert fits(page)

    guest = visitor(width=360)
    guest.goto(page.locator("#join-link").inner_text())
    assert fits(guest)
    guest.get_by_role("link", name="Sign up to join").click()
    fill_in_sign_up(guest, "league_guest")
    guest.get_by_role("button", name="Join the league").click()
    expect(guest.get_by_text("You have joined the league.")).to_be_visible()
    page.reload()
    expect(page.get_by_role("link", name="league_guest")).to_be_visible()

    page.get_by_role("link", name="Settings").click()
    page.get_by_label("Handicap basis").fill("270")
    page.get_by_role("button", name="Save settings").click()
    expect(page.get_by_text("The settings are saved.", exact=True)).to_be_visible()
    assert fits(page)
