import re
import subprocess

import pytest
from playwright.sync_api import expect

from benchmarks.rig.processes import ROOT
from tests.browser.steps import calls, card_of, sign_up


@pytest.fixture
def dealt(site, visitor):
    """A new player's first game, on a phone, over plain HTTP."""

    def deal(name, url=site.club_url, **options):
        page = visitor(390, 844, has_touch=True, **{"reduced_motion": "reduce"} | options)
        sign_up(page, url, name)
        page.goto(f"{url}/solitaire/")
        page.get_by_role("button", name="Deal", exact=True).tap()
        expect(page.locator("#advice")).to_contain_text("ringed")
        return page

    return deal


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
    page = dealt("ida")
    while not (game := ask(page))["can_undo"]:
        if game["status"] == "finished":
            with page.expect_navigation():
                page.get_by_role("button", name="Deal again").tap()
            continue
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
    page.get_by_role("button", name="End ball").tap()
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
