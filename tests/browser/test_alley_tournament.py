"""A handicap tournament at an alley, from typed scores to a printed bracket.

The handicap is 90% of 200, with the fraction dropped. Qualifying is two games, and four make the bracket.

    Bowler  Average  Handicap  Games     Total
    Ann     190       9        201 180   399
    Bob     150      45        160 155   405
    Cy      175      22        170 185   399   ahead of Ann, on his last game: 207 to 189
    Di      120      72        131  98   373   typed first as 113, for 355
    Ed      205       0        190 178   368
"""

import re

from playwright.sync_api import expect

from tests.browser.steps import sign_up

BOWLERS = "Ann, 190\nBob, 150\nCy, 175\nDi, 120\nEd, 205"


def press(page, name, role="button"):
    with page.expect_navigation():
        page.get_by_role(role, name=name, exact=True).click()


def type_and_save(page, keys):
    page.wait_for_load_state()
    page.keyboard.type(keys)
    with page.expect_navigation():
        page.keyboard.press("Control+s")


def lines_of(page, selector):
    return [" ".join(text.split()) for text in page.locator(selector).all_inner_texts()]


def test_an_alley_runs_a_handicap_tournament_from_typed_scores_to_a_printed_bracket(site, visitor):
    page = visitor(width=390, reduced_motion="reduce")
    sign_up(page, site.club_url, "alley_desk")
    page.goto(f"{site.club_url}/tournaments/new")
    page.get_by_label("Name").fill("Club Championship")
    page.get_by_label("Where").select_option("alley")
    page.get_by_label("Qualifying games").fill("2")
    page.get_by_label("Finals", exact=True).select_option("bracket")
    page.get_by_label("Give a handicap").check()
    page.get_by_text("More settings").click()
    page.get_by_label("Places in the finals").fill("4")
    page.get_by_label("Handicap basis").fill("200")
    press(page, "Create the tournament")
    press(page, "Organize", "link")
    page.get_by_label("Names and averages").fill(BOWLERS)
    press(page, "Add these bowlers")

    press(page, "Type scores", "link")
    type_and_save(page, "".join(["201180", "160155", "170185", "11398\n", "190178"]))
    expect(page.locator(".series")).to_have_text(["399", "405", "399", "355", "368"])
    press(page, "Close qualifying")
    expect(page.locator("#effects")).to_contain_text("Ed is seed 4.")
    press(page, "Save this change")

    press(page, "Scores", "link")
    page.get_by_label("Di, game 1").click()
    type_and_save(page, "131")
    assert lines_of(page, "#changes li, #effects li") == [
        "Di, game 1: 113 → 131",
        "Di makes the cut, as seed 4.",
        "Ed misses the cut.",
        "Bob v Ed is no longer a match.",
        "Bob v Di is to be bowled.",
        "Di, place in qualifying: 5 → 4",
        "Ed, place in qualifying: 4 → 5",
    ]
    page.get_by_label("Reason").fill("Two digits were swapped")
    press(page, "Save this change")

    # Bob's 167 + 45 ties Di's 140 + 72, and their first roll-off is tied too. Cy's 170 + 22 loses to 190 + 9.
    press(page, "Matches", "link")
    for keys in "167140170190", "9\n9\n", "7\n10\n":
        type_and_save(page, keys)
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    press(page, "Organize", "link")
    press(page, "Print", "link")
    page.emulate_media(media="print")
    assert lines_of(page, ".printed-board tbody tr") == [
        "1 Bob 150 45 160 155 315 405",
        "2 Cy 175 22 170 185 355 399",
        "3 Ann 190 9 201 180 381 399",
        "4 Di 120 72 131 98 229 373",
        "5 Ed 205 0 190 178 368 368",
    ]
    expect(page.locator(".last-in")).to_contain_text("Di")
    assert lines_of(page, ".printed-match") == [
        "Match 1 1 Bob 167 +45 Roll-off: 9, 7 212 4 Di wins 140 +72 Roll-off: 9, 10 212",
        "Match 2 2 Cy 170 +22 192 3 Ann wins 190 +9 199",
        "Match 3 4 Di +72 3 Ann +9",
    ]
    expect(page.locator(".site-header")).to_be_hidden()
    for paper in "Letter", "A4":
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 2
