import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.access import assert_accessible

SEED = """
import json
from games.players.models import Player
from leagues.rosters.actions.bowlers import add_bowler
from tests.browser.full_site import session_of
from tests.leagues.from_scorebook.steps import kept
from tests.leagues.night.seeding import tonight

boss = Player.objects.create_user("night_organizer")
pairs = tonight(boss, "Pairs")
eights = tonight(boss, "Eights", team_size=8, team_count=3, games_a_series=6, points_a_duel=1)
for number in range(16):
    add_bowler(boss, eights.league.id, f"Substitute number {number}", entering_average=150)
sessions = {"boss": session_of(boss), "home": session_of(pairs.home), "away": session_of(pairs.away)}
book = tonight(Player.objects.create_user("book_organizer"), "Book")
scores = {"Me": [99, 150, 160, 170], "Wolfeschlegelsteinhausenbergerdorff": [None, None, 141, 142]}
scores |= {"Bowler 2A": [120, 181, 182, 183], "2B": [110, 120, 130, "X 7/"]}
visit = kept(book.league.bowlers.get(name="Bowler 1A").player, scores, on=book.match.week.date)
sessions |= {"keeper": session_of(visit.keeper), "book_boss": session_of(book.boss), "visit": visit.share_key}
print(json.dumps(sessions | {"eights": eights.league.get_absolute_url()}))
"""


@pytest.fixture(scope="module")
def keys(site):
    return json.loads(site.manage("shell", "-c", SEED).splitlines()[-1])


@pytest.fixture
def open_as(site, visitor, keys):
    def open_page(who, path):
        page = visitor(390, 844, base_url=site.club_url, has_touch=True)
        page.context.add_cookies([{"name": "sessionid", "value": keys[who], "url": site.club_url}])
        page.goto(path)
        return page

    return open_page


def test_a_captain_types_a_match_on_a_phone_and_the_other_confirms_it(open_as):
    page = open_as("home", "/")
    with page.expect_navigation():
        page.get_by_role("link", name="Enter scores").tap()
    first = page.locator(".place").first
    first.get_by_text("A substitute came in").tap()
    expect(first.get_by_label("New substitute's full name").last).to_be_hidden()
    first.get_by_label("Substitute", exact=True).select_option(label="Somebody new…")
    first.get_by_label("New substitute's full name").last.fill("Sam Park")
    first.get_by_label("Game 1").first.fill("150")
    first.get_by_label("Game 2").last.tap()
    page.keyboard.type("170180" + "150" * 9)
    page.reload()
    page.get_by_role("button", name="See the points").tap()
    expect(page.get_by_role("heading", name="2½\N{EN DASH}1½")).to_be_in_viewport()
    assert_accessible(page)
    page.get_by_role("button", name="Send the scores").tap()
    expect(page.get_by_text("The scores are sent.")).to_be_visible()

    page = open_as("away", "/")
    page.get_by_role("link", name="Check and confirm the scores").tap()
    page.get_by_role("button", name="Confirm the scores").tap()
    expect(page.get_by_text("The scores are confirmed, and now count.")).to_be_visible()


def test_a_visit_fills_in_a_captains_match_and_an_organizer_enters_it_at_once(open_as, keys):
    def who_is_who(user):
        page = open_as(user, f"/leagues/visits/{keys['visit']}/choose")
        page.get_by_role("group", name="Wolfe").get_by_label("In the league").select_option(
            label="Bowler 1B (Team 1)"
        )
        return page

    page = who_is_who("keeper")
    page.get_by_role("button", name="Fill in the match").tap()
    boxes = page.locator(".place > .line .boxes input")
    expect(boxes).to_have_count(12)
    assert sorted(box.input_value() for box in boxes.all()) == sorted(
        ["150", "160", "170", "", "141", "142", "181", "182", "183", "120", "130", ""]
    )

    page = who_is_who("book_boss")
    expect(page.get_by_text("Choose who this is")).to_be_hidden()
    assert_accessible(page)
    page.get_by_role("button", name="Enter the scores").tap()
    expect(page.get_by_text("10 scores are entered.")).to_be_visible()


def test_the_largest_lineups_print_on_one_page_a_pair(open_as, keys):
    page = open_as("boss", f"{keys['eights']}/weeks/1/recap")
    for paper in "Letter", "A4":
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 2
