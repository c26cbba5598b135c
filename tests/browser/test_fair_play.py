import json

from playwright.sync_api import expect

from tests.browser.access import assert_accessible

GAME = """
import json
from games.players.models import Player
from tests.browser.full_site import session_of
from tests.games.ratings.cards import seat_at_table
from tests.games.tables.lines import bowl_out, some_pins
suspect, witness = (Player.objects.create(username=name) for name in ("suspect-fp", "witness-fp"))
steward = Player.objects.create(username="steward-fp", is_staff=True, is_superuser=True)
table = seat_at_table(suspect, witness, ruleset="no-tap")
bowl_out(table, some_pins)
print(json.dumps([table.id, *map(session_of, (suspect, witness, steward))]))
"""
RATINGS = """
import json
from games.players.models import Player
from games.ratings.models import Record
from tests.browser.full_site import session_of
players = [Player.objects.create(username=name) for name in ("higher-fp", "lower-fp")]
for player, rating in zip(players, (1650, 1500)):
    Record.objects.create(player=player, ruleset="no-tap", by_hand=False, solvable=False, rating=rating)
print(json.dumps([*map(session_of, players)]))
"""


def run(site, script):
    return json.loads(site.manage("shell", "-c", script).splitlines()[-1])


def signed_in(visitor, site, session):
    page = visitor(reduced_motion="reduce")
    page.context.add_cookies([{"name": "sessionid", "value": session, "url": site.club_url}])
    return page


def decide(page, action, reason):
    page.get_by_role("button", name=action).click()
    page.get_by_label("Reason").fill(reason)
    page.get_by_role("button", name=action).click()
    expect(page.locator(".messagelist")).to_contain_text(reason)


def test_a_report_leads_to_a_mark_which_is_undone(visitor, site):
    table, *sessions = run(site, GAME)
    suspect, witness, steward = (signed_in(visitor, site, session) for session in sessions)

    def expect_on_the_board(*names):
        witness.goto(f"{site.club_url}/leaderboards?ruleset=no-tap")
        board = witness.get_by_role("region", name="High game")
        assert sorted(board.get_by_role("link", name="-fp").all_inner_texts()) == list(names)

    witness.goto(f"{site.club_url}/tables/{table}")
    with witness.expect_popup() as opened:
        witness.get_by_role("link", name="Report a player").click()
    form = opened.value
    expect(form.get_by_role("heading", name="Report suspect-fp")).to_be_visible()
    assert_accessible(form)
    form.get_by_label("A program bowls or aims for them").check()
    form.get_by_label("What did you see?").fill("Every ball came at once.")
    form.get_by_role("button", name="Send the report").click()
    expect(form.get_by_text("The admins have your report of suspect-fp.")).to_be_visible()
    form.close()
    expect_on_the_board("suspect-fp", "witness-fp")

    steward.goto(f"{site.club_url}/admin/")
    steward.get_by_role("link", name="Reported players").click()
    steward.get_by_role("link", name="suspect-fp").click()
    expect(steward.get_by_role("region", name="Reports")).to_contain_text("Every ball came at once.")
    expect(steward.get_by_role("link", name="The game")).to_have_attribute("href", f"/replays/{table}")
    expect(steward.get_by_role("region", name="Scores")).to_contain_text("Too few games to judge by.")
    expect(steward.get_by_role("region", name="Scores").locator(".own rect")).to_be_visible()
    decide(steward, "Mark for unfair play", "They admitted it.")
    expect_on_the_board("witness-fp")
    suspect.goto(site.club_url)
    expect(suspect.get_by_text("An admin has marked your account")).to_be_visible()
    expect(suspect.get_by_role("button", name="Find an opponent")).to_have_count(0)

    steward.get_by_role("link", name="suspect-fp", exact=True).click()
    steward.get_by_role("link", name="Account", exact=True).click()
    decide(steward, "Undo the mark", "That was somebody else.")
    expect_on_the_board("suspect-fp", "witness-fp")
    suspect.reload()
    expect(suspect.get_by_role("button", name="Find an opponent")).to_be_visible()
    expect(suspect.get_by_text("An admin has marked your account")).to_have_count(0)


def test_two_searches_150_points_apart_meet_by_themselves(visitor, site):
    pages = [signed_in(visitor, site, session) for session in run(site, RATINGS)]
    for page in pages:
        page.goto(site.club_url)
        page.get_by_label("Rated, a minute a ball").select_option("no-tap")
    for page in pages:
        page.get_by_role("button", name="Find an opponent").click()
    for page in pages:
        expect(page.locator("#profiles a")).to_have_count(2)
    assert pages[0].url == pages[1].url
