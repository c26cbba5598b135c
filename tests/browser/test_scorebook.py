from itertools import count

import pytest
from playwright.sync_api import expect

from tests.browser.steps import card_of, sign_up

serial = count(1)


@pytest.fixture
def phone(visitor, site):
    page = visitor(360, 740, has_touch=True)
    sign_up(page, site.club_url, f"scorer{next(serial)}")
    page.get_by_text("More", exact=True).tap()
    page.get_by_role("link", name="Scorebook").tap()
    return page


def start(page, ruleset, *names):
    page.locator("[name=ruleset]").select_option(ruleset)
    page.get_by_label("Bowlers").fill("\n".join(names))
    press(page, "Keep score")
    expect(page.locator("#turn")).to_have_text(f"{names[0]}: frame 1, ball 1")


def press(page, *keys):
    for key in keys:
        page.get_by_role("button", name=key, exact=True).tap()


def offered(page):
    return page.locator("#entry [aria-disabled=false]:visible").all_inner_texts()


def sent(page, seat):
    """The frames that have marks, once the server has answered every ball."""
    expect(page.locator(".pencilled")).to_have_count(0)
    return [frame for frame in card_of(page, seat) if frame[0]]


def test_two_bowlers_keep_a_card_with_a_correction_and_a_spell_offline(phone):
    start(phone, "ten-pin", "Ann", "Bo")
    press(phone, "Pin 7", "Pin 10", "Left 2")
    assert offered(phone) == ["7", "10", "All down", "F", "-", "/"]
    press(phone, "Pin 10", "Left 1", "Strike", "Count", "5", "4", "7", "Spare")
    assert sent(phone, 0) == [["81", "9"], ["54", "18"]]
    expect(phone.locator(".split")).to_have_count(1)
    expect(phone.locator(".best")).to_have_text(["best possible 258", "best possible 280"])

    phone.locator("[data-seat='0'] .frame").nth(1).tap()
    press(phone, "8")
    expect(phone.locator("#note")).to_contain_text("Ann, frame 2: dropped 4")
    assert offered(phone) == ["1", "F", "-", "/"]
    press(phone, "Undo")
    assert sent(phone, 0)[1] == ["54", "18"]
    press(phone, *["Earlier ball"] * 3, "Spare")

    assert sent(phone, 0)[1] == ["5/", ""]
    phone.context.set_offline(True)
    press(phone, "Strike", "Foul", "Undo", "6")
    expect(phone.locator("#turn")).to_have_text("Bo: frame 3, ball 2")
    assert offered(phone) == ["1", "2", "3", "F", "-", "/"]
    expect(phone.locator("#signal")).to_contain_text("No signal")
    # Enough signal to load the page, and then none.
    phone.route("**/changes", lambda route: route.abort())
    phone.context.set_offline(False)
    phone.reload()
    expect(phone.locator("#turn")).to_have_text("Bo: frame 3, ball 2")
    phone.unroute("**/changes")
    press(phone, "3")
    assert sent(phone, 0) == [["81", "9"], ["5/", "29"], ["X", ""]]
    assert sent(phone, 1) == [["X", "20"], ["7/", "36"], ["63", "45"]]

    press(phone, *["Strike"] * 18)
    expect(phone.locator("#turn")).to_have_text("Game over")
    expect(phone.locator(".score")).to_have_text(["269", "255"])
    assert phone.evaluate("document.documentElement.scrollWidth") == 360


def test_a_second_phone_is_told_of_a_clash_and_a_link_follows_the_game(phone, visitor):
    start(phone, "five-pin", "Ann")
    other = visitor(390, 740, has_touch=True, storage_state=phone.context.storage_state())
    other.goto(phone.url)
    watcher = visitor()
    watcher.goto(phone.locator(".secret").inner_text())
    other.context.set_offline(True)
    press(other, "Strike")
    press(phone, "Pin 4", "Pin 5", "Left 2", "Pin 5", "Left 1", "Miss")
    assert sent(phone, 0) == [["112-", "13"]]
    other.context.set_offline(False)
    expect(other.locator("#note")).to_contain_text("X was not entered")
    expect(other.locator(".score")).to_have_text("13")
    expect(watcher.locator(".score")).to_have_text("13")
