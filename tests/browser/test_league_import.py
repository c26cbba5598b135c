from playwright.sync_api import expect

from tests.browser.steps import sign_up
from tests.browser.test_score_grid import CREATE_LEAGUE

SHEET = "Date;Team;Bowler;Game 1;Game 2\n12/01/2027;Owls;Anne;187;0\n12/01/2027;Owls;Bob;a140;201\n"


def test_a_sheet_is_previewed_asked_about_and_saved(site, visitor):
    page = visitor(width=390)
    sign_up(page, site.club_url, "importer")
    league_id = site.manage("shell", "-c", CREATE_LEAGUE.replace("secretary", "importer")).split()[-1]
    page.goto(f"{site.club_url}/leagues/{league_id}/import")
    spanish = b"Semana,Equipo,Jugador,Linea,Puntos\n1,Owls,Ann,2,150\n"
    page.get_by_label("Your spreadsheet").set_input_files(
        {"name": "uno.csv", "mimeType": "text/csv", "buffer": spanish}
    )
    for heading, role in {"Jugador": "bowler", "Linea": "game", "Puntos": "score", "Semana": "week"}.items():
        with page.expect_response("**/upload"):
            page.get_by_label(heading).select_option(role)
        expect(page.locator("#import.htmx-request")).to_have_count(0)
    expect(page.get_by_text("Week 1, Ann, game 2: blank → 150")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    # Another file starts afresh, without the first one's columns.
    file = {"name": "week.csv", "mimeType": "text/csv", "buffer": SHEET.encode()}
    page.get_by_label("Your spreadsheet").set_input_files(file)
    page.get_by_label("How does this spreadsheet write dates?").select_option("day-first")
    page.get_by_label("This league has no “Anne”").select_option(index=1)
    expect(page.locator("#import.htmx-request")).to_have_count(0)
    page.get_by_label("What does a score of 0 mean").select_option("absentee")
    expect(page.get_by_text("Week 2, Ann, game 1: blank → 187")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.get_by_role("button", name="Save these scores").click()
    expect(page.get_by_text("The scores are imported.")).to_be_visible()
