import json

import pytest
from playwright.sync_api import expect

from physics import Delivery
from tests.browser.access import assert_accessible
from tests.browser.test_league import press, rows
from tests.games.tables.lines import gutter
from tests.support.remote import RemotePlayer

NAMES = ("una_top", "vic_second", "wes_absent", "xan_climber", "yul_last")
ADD_PLAYERS = f"""
import json
from games.players.tokens import issue_token
from tests.browser.full_site import session_of
players = [Player.objects.create_user(name) for name in {NAMES}]
print(json.dumps([(issue_token(each, "test"), session_of(each)) for each in players]))
"""
PASS_TIME = """
from datetime import timedelta
from django.db import transaction
from django.db.models import F
tournaments = Tournament.objects.filter(name="Five Up")
entries, matches = tournaments.get().entries, tournaments.get().matches
with transaction.atomic():
    for rows, column in (tournaments, "due_at"), (entries, "seen_at"), (matches, "called_at"):
        rows.update(**{{column: F(column) - timedelta(minutes={minutes})}})
"""
AT_THE_HEAD_PIN = Delivery(20, 20, 8, 0)
AT_THE_CORNER = Delivery(7, 7, 8, 0)


@pytest.fixture(scope="module")
def accounts(site):
    return json.loads(site.manage("shell", "-c", ADD_PLAYERS).splitlines()[-1])


def signed_in(site, page, account):
    page.context.add_cookies([{"name": "sessionid", "value": account[1], "url": site.club_url}])
    return page


def pins_of(player, table):
    return player.state(table)["seats"][0]["total"]


def bowl_out(table, *players, last_ball=None):
    """Twenty gutter balls each, by turns of a frame, except for any other last ball of the second seat."""
    for ball in range(40):
        line = last_ball if last_ball and ball == 39 else gutter(ball)
        players[ball // 2 % 2].bowl(table, line, ball + 1).raise_for_status()


def let_time_pass(site, minutes):
    site.manage("shell", "-c", PASS_TIME.format(minutes=minutes))


def test_five_players_qualify_and_climb_a_stepladder_with_a_tie_and_a_no_show(site, visitor, accounts):
    una, vic, wes, xan, yul = (RemotePlayer(site.url, token) for token, _session in accounts)
    top = signed_in(site, visitor(reduced_motion="reduce"), accounts[0])
    climber = signed_in(site, visitor(390, 844, reduced_motion="reduce"), accounts[3])
    top.goto(f"{site.club_url}/tournaments/")
    press(top, "Create a tournament")
    top.get_by_label("Name", exact=True).fill("Five Up")
    top.get_by_label("Qualifying games").fill("1")
    top.get_by_label("By sliders").check()
    press(top, "Create the tournament")
    link = top.locator(".about code").inner_text()
    api = link.removeprefix(site.club_url)

    def turn_up(player):
        return player.http.post(f"{api}/bowl").json()

    def table_of(page):
        page.wait_for_url("**/tables/*")
        table = page.url.rsplit("/", 1)[1]
        page.goto(link)
        return table

    press(top, "Enter the tournament")
    for player in vic, wes:
        player.http.post(f"{api}/enter").raise_for_status()
    climber.goto(link)
    press(climber, "Enter the tournament")
    yul.http.post(f"{api}/enter").raise_for_status()

    # Qualifying. Only una hits anything, and the four who tie rank in the order of entering.
    press(top, "Bowl game 1")
    first_game = table_of(top)
    for player in yul, xan, wes, vic, una:
        table = turn_up(player)["id"]
        player.bowl(table, AT_THE_HEAD_PIN if player is una else gutter(1), 1).raise_for_status()
        player.resign(table).raise_for_status()
    pins = pins_of(una, first_game)
    expect(climber.locator(".board tbody small")).to_have_text(["unfinished"] * 5)
    assert rows(climber, ".board tbody tr") == [
        f"1 una_top {pins} unfinished {pins}",
        "2 vic_second 0 unfinished 0",
        "3 wes_absent 0 unfinished 0",
        "4 xan_climber you 0 unfinished 0",
        "5 yul_last 0 unfinished 0",
    ]
    press(top, "Organize")
    press(top, "Close qualifying")
    press(top, "Save this change")
    top.goto(link)

    # The first match is tied at 0, and xan takes the roll-off. The lower seed bowls first.
    expect(climber.locator("#step-title")).to_have_text("Match 1: you meet yul_last")
    with climber.expect_request(f"**/api/v1{api}/bowl"):
        press(climber, "Bowl your match")
    expect(climber.locator("#step-title")).to_have_text("Waiting for yul_last")
    match = turn_up(yul)["id"]
    assert table_of(climber) == match
    bowl_out(match, yul, xan)
    expect(climber.locator("#step-title")).to_have_text("You tied with yul_last")
    assert turn_up(yul)["code"] == "waiting_for_opponent"
    press(climber, "Bowl the roll-off")
    roll_off = table_of(climber)
    yul.bowl(roll_off, gutter(1), 1).raise_for_status()
    xan.bowl(roll_off, AT_THE_HEAD_PIN, 2).raise_for_status()

    # Wes never turns up for the second, and vic resigns the third.
    expect(climber.locator("#step-title")).to_have_text("Match 2: you meet wes_absent")
    press(climber, "Bowl your match")
    let_time_pass(site, minutes=15)
    expect(climber.locator("#match-2-1")).to_contain_text("Won by forfeit")
    expect(climber.locator("#match-2-1 .has-lost .pins")).to_have_text("absent")
    # A page that saw its player waiting would follow them to the table, so this one is closed meanwhile.
    climber.goto("about:blank")
    turn_up(xan)
    vic.resign(turn_up(vic)["id"]).raise_for_status()

    # Una wins the final with its last ball.
    expect(top.locator("#step-title")).to_have_text("Final: you meet xan_climber")
    turn_up(xan)
    press(top, "Bowl your match")
    final = table_of(top)
    climber.goto(link)
    bowl_out(final, xan, una, last_ball=AT_THE_CORNER)
    expect(top.locator("#winner-title")).to_have_text("You won!")
    expect(climber.locator("#winner")).to_contain_text("You finished 2nd of 5.")
    assert rows(top, ".finishers li") == [
        "1 una_top you",
        "2 xan_climber",
        "3 vic_second",
        "4 wes_absent",
        "5 yul_last",
    ]
    assert rows(top, ".match p") == ["Won in a roll-off", "Won by forfeit", "Won by forfeit"]
    assert_accessible(top)
    top.locator("#match-4-1 .has-won .pins a").click()
    top.wait_for_url(f"**/replays/{final}")


def test_the_page_fetches_once_for_a_burst_keeps_the_focus_and_outlives_a_lost_push(site, visitor, accounts):
    una, vic = (RemotePlayer(site.url, token) for token, _session in accounts[:2])
    api = una.http.post("/tournaments", json={"name": "Quiet", "games": 1}).json()["url"]

    def bowl(player, line, number):
        player.bowl(player.http.post(f"{api}/bowl").json()["id"], line, number).raise_for_status()

    for player in una, vic:
        player.http.post(f"{api}/enter").raise_for_status()
        bowl(player, gutter(1), 1)
    page, sockets, fetches = visitor(reduced_motion="reduce"), [], []
    page.route_web_socket("**/ws/tournaments/*", lambda socket: sockets.append(socket))
    page.on("request", lambda request: request.url.endswith("/live") and fetches.append(request))
    page.clock.install(time=0)
    page.clock.pause_at(10)
    page.goto(site.url + api)
    page.get_by_role("link", name="vic_second").focus()

    bowl(vic, AT_THE_HEAD_PIN, 2)
    for _ball in range(30):
        sockets[0].send('{"type": "tournament"}')
    expect(page.locator(".board tbody th")).to_have_text(["vic_second", "una_top"])
    expect(page.get_by_role("link", name="vic_second")).to_be_focused()
    assert len(fetches) == 1
    bowl(una, gutter(2), 2)
    bowl(una, gutter(3), 3)
    page.clock.run_for(1500)
    expect(page.locator(".board small")).to_have_text(["frame 1", "frame 2"])

    vic.http.post(f"{api}/withdraw").raise_for_status()
    page.clock.run_for(25_000)
    expect(page.locator(".unranked")).to_contain_text("vic_second")
