import subprocess
from itertools import cycle

from playwright.sync_api import expect

from tests.browser.steps import bowl, calls, card_of, fill_in_sign_up, open_table, sign_up, table_at
from tests.support.rig.processes import ROOT

LIGHT_HIT = {"stance": 21, "target": 10, "speed": 8.4, "hook": 64}


def lines():
    """Two lines in turn, so that the repeat rule never bites."""
    return cycle([{"speed": 8, "hook": 72}, {"speed": 8.1, "hook": 74}])


def tab_to(page, control, key="Tab"):
    for _ in range(60):
        if control.evaluate("(element) => element === document.activeElement"):
            return
        page.keyboard.press(key)
    raise AssertionError(f"The keyboard does not reach {control}.")


def card_in(seat):
    return [["".join(frame["marks"]), str(frame["total"])] for frame in seat["frames"]]


def test_two_friends_bowl_a_whole_game_and_its_log_verifies(site, visitor):
    ann = visitor(900, 600, reduced_motion="reduce")
    bea = visitor(390, 844, reduced_motion="reduce")
    sign_up(ann, site.url, "ann")
    open_table(ann)
    bea.goto(ann.url.replace(site.url, site.club_url))
    bea.get_by_role("link", name="Sign up to sit").click()
    fill_in_sign_up(bea, "bea")
    with bea.expect_navigation():
        bea.get_by_role("button", name="Take a seat").click()
    assert bea.evaluate("isSecureContext") is False

    bowl(ann, **LIGHT_HIT)
    expect(calls(bea)).to_have_count(1)
    expect(ann.locator("#progress")).to_have_text("Frame 1, ball 2")
    mid_frame = card_of(ann, 0), ann.locator("#leave").get_attribute("aria-label")
    ann.reload()
    expect(ann.locator("#progress")).to_have_text("Frame 1, ball 2")
    assert (card_of(ann, 0), ann.locator("#leave").get_attribute("aria-label")) == mid_frame
    expect(ann.get_by_role("slider", name="Speed")).to_have_value("8.4")

    bowlers = [(ann, lines()), (bea, lines())]
    while (table := table_at(ann))["status"] == "playing":
        page, line = bowlers[table["turn"]]
        bowl(page, **next(line))
        expect(calls(bea)).to_have_count(table["next_roll"])

    for page in ann, bea:
        expect(page.locator("#places li")).to_have_count(2)
        assert [card_of(page, 0), card_of(page, 1)] == [card_in(seat) for seat in table["seats"]]
    assert calls(ann).all_text_contents() == calls(bea).all_text_contents()[1:]
    with bea.expect_download() as log:
        bea.get_by_role("link", name="Game log").click()
    subprocess.run([ROOT / "bin" / "verify-rolls", log.value.path()], check=True)


def test_a_new_account_bowls_a_whole_game_by_keyboard_and_hears_each_ball(site, visitor):
    page = visitor(390, 844, reduced_motion="reduce")
    sign_up(page, site.url, "dara")
    tab_to(page, page.locator("form[action$='/tables/bot'] button").first)
    with page.expect_navigation():
        page.keyboard.press("Enter")
    expect(page.get_by_role("link", name="How to bowl")).to_be_visible()

    result = page.locator("#result:visible")
    speed, bowl_button = page.get_by_role("slider", name="Speed"), page.locator("#bowl")
    tab_to(page, bowl_button)
    for nudge in cycle(["ArrowRight", "ArrowLeft"]):
        expect(page.locator(".your-turn #bowl").or_(result)).to_be_visible()
        if result.is_visible():
            break
        heard = calls(page).count()
        tab_to(page, speed, "Shift+Tab")
        for key in nudge, "Tab", "Tab", "Enter":
            page.keyboard.press(key)
        expect(calls(page).nth(heard)).to_contain_text("dara, frame")
        expect(page.locator("#remark[role=status]")).to_contain_text("on board")

    table = table_at(page)
    expect(calls(page)).to_have_count(table["next_roll"] - 1)
    expect(page.locator("#verdict")).to_be_focused()
    standings = sorted(table["seats"], key=lambda seat: seat["place"])
    expect(page.locator("#places li")).to_have_text(
        [f"{seat['place']} {seat['name']} {seat['total']}" for seat in standings]
    )
    tab_to(page, page.get_by_role("button", name="Rematch"))
    with page.expect_navigation():
        page.keyboard.press("Enter")
    rematch = table_at(page)
    assert rematch["status"] == "playing"
    leader, *others = (seat["name"] for seat in table["seats"])
    assert [seat["name"] for seat in rematch["seats"]] == [*others, leader]
