from itertools import count

import pytest
from playwright.sync_api import expect

from tests.browser.access import assert_accessible
from tests.browser.steps import sign_up

CREATE_LEAGUE = """
from datetime import date
from leagues.rosters.actions import bowlers, teams
from leagues.schedule.actions import generating
from leagues.setup.actions import leagues
organizer = Player.objects.get(username="secretary")
league = leagues.create_league(
    organizer, name="Tuesday Mixed", venue="alley", team_size=2, planned_weeks=3, starts_on=date(2027, 1, 5)
)
for team, names in {"Owls": ["Ann", "Bob"], "Larks": ["Cy", "Di"]}.items():
    team_id = teams.add_team(organizer, league.id, team).id
    for name in names:
        bowlers.add_bowler(organizer, league.id, name, team_id=team_id, entering_average=150)
bowlers.add_bowler(organizer, league.id, "Sue")
generating.make_schedule(organizer, league.id)
print(league.id)
"""


SERIAL = count(1)


@pytest.fixture
def page(site, visitor):
    page, name = visitor(), f"secretary{next(SERIAL)}"
    sign_up(page, site.club_url, name)
    league_id = site.manage("shell", "-c", CREATE_LEAGUE.replace("secretary", name)).split()[-1]
    page.goto(f"{site.club_url}/leagues/{league_id}/weeks/1/scores")
    return page


def cells(page):
    return page.locator(".lineup input").evaluate_all("(cells) => cells.map((cell) => cell.value).join()")


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def test_a_week_is_typed_and_corrected_by_keyboard_alone(page):
    status = page.locator("#grid-status")
    other = page.context.new_page()
    other.goto(page.url)
    page.bring_to_front()

    page.keyboard.type("187\n95\n310")
    press(page, "ArrowLeft", "S", "Enter")
    page.keyboard.type("150160i168b\naa")
    expect(page.locator(".series").first).to_have_text("592")
    press(page, "Control+s")
    expect(page.locator(":focus")).to_have_accessible_description(
        "Ann cannot have bowled 310: the most is 300."
    )
    assert cells(page) == "187,95,310,150,160,i168,b,a,a,,,"

    warnings = []
    page.once("dialog", lambda dialog: (warnings.append(dialog.type), dialog.dismiss()))
    with page.expect_event("dialog"):
        page.evaluate("setTimeout(() => location.reload())")
    assert warnings == ["beforeunload"]

    page.keyboard.type("210")
    press(page, "Control+s")
    expect(status).to_have_text("Saved.")
    expect(page.locator("select").nth(1).locator(":checked")).to_have_text("Sue")

    other.keyboard.type("178")
    press(other, "ArrowDown", "ArrowDown", "ArrowDown", "9", "9", "Control+s")
    expect(other.locator(".errorlist li")).to_contain_text("just saved 187")
    assert cells(other) == "178,95,210,150,160,i168,a,a,a,,99,"
    press(other, "Control+s")
    expect(other.get_by_role("dialog")).to_contain_text("Ann, game 1: 187 → 178")
    other.keyboard.type("Digits swapped\n")
    expect(other.locator("#grid-status")).to_have_text("Saved.")

    page.reload()
    assert cells(page) == "178,95,210,150,160,i168,a,a,a,,99,"
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_substitute_comes_in_for_game_two_and_is_taken_back(page):
    status, substitute = (
        page.locator("#grid-status"),
        page.get_by_label("Owls, bowler 1, from game 2", exact=True),
    )
    page.keyboard.type("p150+Su\n170180")
    press(page, "Control+s")
    expect(status).to_have_text("Saved.")
    page.reload()
    assert cells(page) == "150,170,180,,,,,,,,,"
    expect(substitute.locator(":checked")).to_have_text("Sue")
    expect(page.locator(".pre-bowled").first).to_have_text("Pre-bowled: Ann")
    assert_accessible(page)

    page.get_by_role("button", name="Remove the substitute").click()
    expect(substitute).to_have_count(0)
    press(page, "Control+s")
    expect(page.get_by_role("dialog")).to_contain_text("Ann in place of Sue in games 2, 3")


def test_typing_starts_afresh_in_each_cell(page):
    page.keyboard.type("a166199149120196")
    assert cells(page) == "a,166,199,149,120,196,,,,,,"

    cell = page.get_by_label("Owls, bowler 2, game 1")
    cell.click()
    # As WebKit leaves it after a click: a caret, and nothing selected.
    cell.evaluate("(cell) => cell.setSelectionRange(0, 0)")
    page.keyboard.type("185")
    assert cells(page) == "a,166,199,185,120,196,,,,,,"

    page.get_by_label("Larks, bowler 1, game 1").click()
    page.get_by_role("button", name="Unfinished").click()
    page.keyboard.type("168")
    page.get_by_role("button", name="Vacant").click()
    page.keyboard.type("95")
    assert cells(page) == "a,166,199,185,120,196,i168,v,95,,,"

    # A phone's keyboard shrinks what is seen, and leaves the window as it was.
    page.set_viewport_size({"width": 390, "height": 700})
    page.evaluate("""() => {
        Object.defineProperty(visualViewport, "height", {value: 400});
        visualViewport.dispatchEvent(new Event("resize"));
    }""")
    bar, typed_in = page.locator(".grid-bar").bounding_box(), page.locator(":focus").bounding_box()
    assert bar["y"] + bar["height"] <= 401
    assert 0 <= typed_in["y"] <= bar["y"] - typed_in["height"]


def test_a_draft_outlasts_the_page_and_gives_way_to_newer_scores(page, visitor):
    status, grid = page.locator("#grid-status"), page.url
    page.on("dialog", lambda dialog: dialog.accept())
    page.keyboard.type("150160")
    page.reload()
    expect(status).to_contain_text("Your earlier typing is back")
    assert cells(page) == "150,160,,,,,,,,,,"

    with page.expect_navigation():
        page.get_by_role("link", name="Week 2 →").click()
    expect(page.get_by_role("heading", name="Week 2")).to_be_visible()
    assert cells(page) == ",,,,,,,,,,,"
    other = visitor(storage_state={"cookies": page.context.cookies()})
    other.goto(grid)
    other.keyboard.type("187\n\n201")
    press(other, "Control+s")
    expect(other.locator("#grid-status")).to_have_text("Saved.")

    page.go_back()
    expect(page.locator(".errorlist li")).to_have_text("Since you typed this, 187 was saved here.")
    assert cells(page) == "150,160,201,,,,,,,,,"
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator(".errorlist li")).to_contain_text("just saved 187")
    page.keyboard.type("187")
    press(page, "Control+s")
    expect(status).to_have_text("Saved.")
    assert page.evaluate("localStorage.length") == 0

    page.keyboard.type("99")
    page.reload()
    page.get_by_role("button", name="Discard it").click()
    assert cells(page) == "187,160,201,,,,,,,,,"
    assert page.evaluate("localStorage.length") == 0


def test_a_key_pressed_after_each_cell_skips_none(page):
    for key in "Tab", "Enter", "ArrowRight":
        for cell in "a", "166", "95" if key == "Tab" else "199":
            page.keyboard.type(cell)
            press(page, key)
    assert cells(page) == "a,166,95,a,166,199,a,166,199,,,"
    expect(page.locator("#run-ons")).to_be_hidden()


def test_an_absentees_score_typed_from_habit_is_asked_about_and_taken_out(page):
    status, question = page.locator("#grid-status"), page.locator("#run-ons")
    page.get_by_label("Larks, bowler 2, game 1").click()
    page.keyboard.type("201")
    page.get_by_label("Owls, bowler 1, game 1").click()
    page.keyboard.type("a159a159a159150160v120")
    expect(question).to_contain_text("You typed a159, v120.")
    press(page, "Control+s")
    expect(status).to_contain_text("Answer the question first")
    page.get_by_role("button", name="No, take it out").click()
    assert cells(page) == "a,a,a,150,160,v,,,,201,,"

    page.keyboard.type("a166199")
    press(page, "Control+s")
    expect(status).to_have_text("Saved.")
    expect(question).to_contain_text("You typed a166.")
    page.get_by_role("button", name="Yes").click()
    expect(question).to_be_hidden()
    assert cells(page) == "a,a,a,150,160,v,a,166,199,201,,"
