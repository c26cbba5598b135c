import re
import sqlite3
import subprocess
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.pausing import forget_last_press
from tests.browser.steps import calls, card_of, double_press, sign_up
from tests.games.solitaire.seats import KNOWN_SEED, OPENING
from tests.games.solitaire.test_skipped_balls import NO_SECOND_BALL
from tests.support.rig.processes import ROOT


@pytest.fixture
def dealt(site, visitor):
    """A new player's first game, on a phone, over plain HTTP."""

    def deal(name, url=site.club_url, seed=KNOWN_SEED, **options):
        page = visitor(390, 844, has_touch=True, **{"reduced_motion": "reduce"} | options)
        sign_up(page, url, name)
        page.goto(f"{url}/solitaire/")
        page.get_by_role("button", name="Deal", exact=True).tap()
        expect(page.locator("#progress")).not_to_be_empty()
        rewrite(site, page, seed=seed)
        page.reload()
        expect(page.locator("#advice")).to_contain_text("ringed")
        return page

    return deal


def rewrite(site, page, **columns):
    """Change the stored game behind the page's back."""
    settings = ", ".join(f"{column} = :{column}" for column in columns)
    with closing(sqlite3.connect(site.folder / "second-arrow.sqlite3", timeout=30)) as database, database:
        game_id = page.url.rpartition("/")[2]
        database.execute(
            f"UPDATE solitaire_solitairegame SET {settings} WHERE id = :id", columns | {"id": game_id}
        )


def press(page, name):
    page.get_by_role("button", name=name).tap()


def go_on(page):
    """Past any balls that have no play."""
    while page.get_by_role("button", name="Continue").is_visible():
        press(page, "Continue")


def ask(page, path=""):
    return page.evaluate(
        """(path) => fetch(JSON.parse(document.querySelector("#setup").textContent).api + path)
            .then((response) => response.json())""",
        path,
    )


def first_play(page):
    return ask(page, "/plays")["plays"][0]


def tap(page, play):
    for pin in play["pins"]:
        page.locator(f"[data-pin='{pin}']").tap()
    page.locator(f"[data-pile='{play['pile']}']").tap()


def type_in(page, play):
    page.keyboard.type("".join(str(pin % 10) for pin in play["pins"]) + "asd"[play["pile"] - 1])


def make(page, play, by=tap):
    heard = calls(page).count()
    by(page, play)
    expect(calls(page)).to_have_count(heard + 1)
    go_on(page)


def cards_on(page):
    return page.locator("#felt button").evaluate_all("(spots) => spots.map((spot) => spot.ariaLabel)")


def test_a_whole_game_on_a_phone_survives_a_reload_and_its_log_verifies(dealt):
    page = dealt("sid")
    assert page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]") == [
        390,
        844,
    ]
    make(page, first_play(page))
    while None not in (game := ask(page))["pins"]:
        make(page, first_play(page))
    mid_frame = cards_on(page), card_of(page, 0)
    page.reload()
    expect(page.locator("#progress")).to_have_text(f"Frame {game['frame']}, ball {game['ball']}")
    assert (cards_on(page), card_of(page, 0)) == mid_frame

    while (game := ask(page))["status"] == "playing":
        make(page, first_play(page), by=tap if game["frame"] < 3 else type_in)

    expect(page.get_by_role("heading", name=f"Final score {game['card']['total']}")).to_be_visible()
    assert card_of(page, 0) == [
        ["".join(frame["marks"]), str(frame["total"])] for frame in game["card"]["frames"]
    ]
    with page.expect_download() as log:
        page.get_by_role("link", name="Game log").tap()
    subprocess.run([ROOT / "bin" / "verify-rolls", log.value.path()], check=True)

    steps = ask(page, "/best")["racks"][-1]["steps"]
    page.locator("#racks button").last.tap()
    for _ in steps[1:]:
        page.get_by_role("button", name="Next").tap()
    expect(page.locator("#step")).to_have_text("That is the best this deal allowed.")
    expect(page.locator("[data-pin]:empty")).to_have_count(steps[-1]["pins"].count(None))


def test_the_guided_frame_rings_a_play_and_spends_no_hint(dealt):
    page = dealt("gil", reduced_motion="no-preference")
    pins = page.locator("[data-pin].pointed").evaluate_all(
        "(spots) => spots.map((spot) => +spot.dataset.pin)"
    )
    pile = int(page.locator("[data-pile].pointed").get_attribute("data-pile"))
    page.keyboard.type("".join(str(pin % 10) for pin in pins))
    expect(page.locator(f"[data-pile='{pile}']")).to_contain_class("fits")
    make(page, {"pile": pile, "pins": []})
    assert ask(page)["hinted"] is False

    page.get_by_role("button", name="Hint").tap()
    expect(page.locator("#advice")).to_contain_text(re.compile("from pile|End this ball"))
    assert ask(page)["hinted"] is True


def test_pins_that_do_not_touch_are_summed_and_refused(dealt):
    page = dealt("una")
    before = ask(page)
    page.keyboard.type("a46")
    four, six = before["pins"][3], before["pins"][5]
    expect(page.locator("#sum")).to_have_text(f"{four} + {six} = {four + six}")
    expect(page.locator("#advice")).to_contain_text("touch")
    page.keyboard.type("a")
    expect(page.get_by_role("alert")).to_contain_text("touch")
    assert ask(page) == before


def test_a_play_that_shows_no_new_card_can_be_undone(dealt):
    # Both cards of this deal's third pile can be played at once, and nothing lies under the second.
    page = dealt("ida", seed="example-0")
    for _ in range(2):
        before = cards_on(page)
        from_the_shortest_pile = max(ask(page, "/plays")["plays"], key=lambda play: play["pile"])
        make(page, from_the_shortest_pile, by=type_in)

    page.get_by_role("button", name="Undo").tap()
    expect(calls(page).last).to_contain_text("Move taken back.")
    assert cards_on(page) == before


def test_a_move_whose_answer_is_lost_is_sent_again_and_counts_once(dealt, site):
    page = dealt("lou", site.url)
    before, lost = ask(page), []

    def lose_answer(route):
        lost.append(route.fetch().status)
        route.abort()

    page.route("**/end-ball", lose_answer, times=1)
    press(page, "End ball")
    expect(calls(page)).to_contain_text(["Ball ended."])
    assert lost == [200]
    assert ask(page)["version"] == before["version"] + 1


def test_a_stale_tab_catches_up_and_the_mute_is_remembered(dealt):
    stale = dealt("tam")
    stale.get_by_role("button", name="Mute").tap()
    fresh = stale.context.new_page()
    fresh.goto(stale.url)
    expect(fresh.get_by_role("button", name="Mute", pressed=True)).to_be_visible()
    make(fresh, first_play(fresh))
    game = ask(fresh)

    stale.get_by_role("button", name="End ball").tap()
    for spot, label in zip(stale.locator("#felt button").all(), cards_on(fresh), strict=True):
        expect(spot).to_have_attribute("aria-label", label)
    assert ask(stale) == game


def test_a_double_press_or_a_held_key_ends_one_ball(dealt):
    page = dealt("dot")
    end_ball = page.get_by_role("button", name="End ball")
    double_press(end_ball, apart_s=0.2, between=lambda: expect(calls(page)).to_have_count(1))
    expect(page.locator("#solitaire")).not_to_have_attribute("aria-busy", "true")
    assert ask(page)["version"] == 1

    end_ball.focus()
    for _ in range(3):
        forget_last_press(page)
        page.keyboard.down("Enter")
        expect(page.locator("#progress")).to_have_text("Frame 2, ball 1")
    page.keyboard.up("Enter")
    page.keyboard.down("1")
    page.keyboard.down("1")
    double_press(page.locator("[data-pin='7']"), apart_s=0.2)
    expect(page.locator("[data-pin][aria-pressed=true]")).to_have_count(2)
    assert ask(page)["version"] == 2


def test_the_lesson_stops_at_a_second_ball_that_has_no_play(dealt):
    page = dealt("sky", seed=NO_SECOND_BALL)
    pins = cards_on(page)[:10]
    end_ball = page.get_by_role("button", name="End ball")
    double_press(end_ball, apart_s=0.2, between=lambda: expect(calls(page)).to_have_count(1))
    expect(page.locator("#advice")).to_contain_text("Ball 2 has no play")
    page.keyboard.type("1a")
    expect(page.locator("#progress")).to_have_text("Frame 1, ball 2")
    assert cards_on(page)[:10] == pins
    assert [label.split()[2] for label in cards_on(page)[10:]] == ["8", "7", "8"]
    assert card_of(page, 0)[0] == ["-", ""]

    forget_last_press(page)
    page.keyboard.press("Enter")
    expect(page.locator("#progress")).to_have_text("Frame 2, ball 1")
    expect(page.locator("#advice")).to_contain_text("That was a frame")
    assert (card_of(page, 0)[0], ask(page)["version"]) == (["--", "0"], 1)


def test_a_move_made_offline_outlives_a_reload_and_counts_once(dealt):
    page = dealt("oli")
    page.context.set_offline(True)
    tap(page, OPENING)
    expect(page.locator("#offline")).to_contain_text("A move is kept")
    url = page.url
    page.goto("about:blank")
    page.context.set_offline(False)
    page.goto(url)
    expect(calls(page)).to_contain_text(["The 6 took pins 1, 3, 6."])
    page.reload()
    expect(page.locator("[data-pin]:empty")).to_have_count(3)
    assert (ask(page)["version"], page.evaluate("localStorage.getItem(JSON.parse(setup.text).api)")) == (
        1,
        None,
    )


def test_a_move_is_played_when_the_browser_will_store_nothing(dealt):
    page = dealt("quo")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException('Full') } }")
    make(page, OPENING)
    assert ask(page)["version"] == 1


def test_the_page_is_current_after_back_and_after_midnight(dealt, site):
    page = dealt("max")
    rewrite(site, page, day="9999-01-01")
    make(page, OPENING)
    page.get_by_role("link", name="Rules").tap()
    page.wait_for_url("**/rules")
    page.go_back()
    expect(page.locator("[data-pin]:empty")).to_have_count(3)
    expect(page.locator("#late")).to_be_hidden()

    rewrite(site, page, day="2020-01-01")
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    expect(page.locator("#late")).to_contain_text("closed at midnight")


def test_a_phone_on_its_side_shows_every_card_and_button(dealt):
    page = dealt("lan")
    for width, height in (844, 390), (667, 320):
        page.set_viewport_size({"width": width, "height": height})
        for button in page.locator("#felt button, #moves button").all():
            expect(button).to_be_in_viewport(ratio=1)
