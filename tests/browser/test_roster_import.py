from playwright.sync_api import expect

from tests.browser.steps import sign_up
from tests.browser.test_score_grid import CREATE_LEAGUE


def test_a_roster_is_pasted_and_asked_about_and_then_its_averages_are_typed(site, visitor):
    page = visitor(width=390)
    sign_up(page, site.club_url, "mover")
    league_id = site.manage("shell", "-c", CREATE_LEAGUE.replace("secretary", "mover")).split()[-1]
    page.goto(f"{site.club_url}/leagues/{league_id}/people")
    with page.expect_navigation():
        page.get_by_role("link", name="Import a roster").click()
    file = {"name": "roster.csv", "mimeType": "text/csv", "buffer": b"Bowler,Average\nAnn,301\n"}
    page.get_by_label("Your spreadsheet").set_input_files(file)
    expect(page.get_by_text("Row 2: Average: “301” is not from 0 to 300.")).to_be_visible()

    # Pasting sets the file aside.
    page.get_by_label("Or paste its rows").fill("Team\tBowler\tAverage\nOwls\tAnne\t155\n\tSam Spare\t\n")
    page.get_by_role("button", name="Preview").click()
    page.get_by_label("Who is “Anne”?").select_option(index=1)
    expect(page.get_by_text("Ann is now called Anne")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.get_by_role("button", name="Save this import").click()

    with page.expect_navigation():
        page.get_by_role("link", name="Entering averages").click()
    expect(page.get_by_label("Anne")).to_have_value("155")
    page.get_by_label("Anne").press("Enter")
    page.keyboard.type("171")
    page.get_by_role("button", name="Save the averages").click()
    page.get_by_role("link", name="Entering averages").click()
    expect(page.get_by_label("Bob")).to_have_value("171")
