"""Entering balls, and putting them right."""

from playwright.sync_api import expect

from tests.browser.pausing import forget_last_press
from tests.browser.scorebook_steps import bowl, expect_saved, expect_turn, key, press, written
from tests.browser.steps import double_press

COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => taps++, true)"


def offered(page):
    keys = page.locator(":is(#ball-keys button, #foul, [data-entry], #leave)[aria-disabled=false]:visible")
    return keys.all_inner_texts()


def test_a_strike_takes_one_tap_a_single_pin_spare_three_and_the_next_game_one(start):
    phone = start("Ann", "Bo", "Cy", "Di")

    def taps(*names):
        before = phone.evaluate("taps")
        press(phone, *names)
        return phone.evaluate("taps") - before

    phone.evaluate(COUNT_TAPS)
    expect(phone.get_by_text("Tap the pins left standing")).to_be_in_viewport(ratio=1)
    assert (taps("Strike"), written(phone, 0)) == (1, [["X", ""]])
    assert (taps("Pin 10", "1 standing", "Spare"), written(phone, 1)) == (3, [["9/", ""]])
    press(phone, "Strike")
    for card in phone.locator(".scorecard").all():
        expect(card).to_be_in_viewport(ratio=0.99)
    press(phone, "Skip", "Skip", "Skip")
    bowl(phone, "X " * 11)
    expect_turn(phone, "Waiting for Ann, Bo, Di")
    assert taps("Next game") == 1
    expect_turn(phone, "Cy: frame 1, ball 1")
    expect(phone.locator(".name")).to_have_text(["Ann", "Bo", "Cy", "Di"])
    expect(phone.locator(".remarks").nth(2)).to_have_text("series 300 · avg 300 · max 300")


def test_a_double_tap_on_any_key_acts_once_and_starts_no_game(start):
    phone = start("Ann")
    press(phone, "Pin 7")
    for name in ("1 standing", "Pin 7", "1 standing", "Strike", "Foul", "Undo", "Count", "4"):
        double_press(key(phone, name), apart_s=0.12)
    assert written(phone, 0) == [["9-", "9"], ["X", ""], ["4", ""]]

    forget_last_press(phone)
    key(phone, "Miss").focus()
    for _ in range(4):
        forget_last_press(phone)
        phone.keyboard.down("Enter")
    phone.keyboard.up("Enter")
    assert written(phone, 0)[1:] == [["X", "23"], ["4-", "27"]]

    # Strikes at a brisk thumb's pace are each meant.
    for _ in range(4):
        double_press(key(phone, "Strike"), apart_s=0.4)
    expect_turn(phone, "Ann: frame 10, ball 3")
    before = key(phone, "Strike").bounding_box()
    # Next game takes this key's place.
    double_press(key(phone, "5"), apart_s=0.12)
    expect_turn(phone, "Game over")
    assert (key(phone, "Strike").bounding_box(), offered(phone)) == (before, [])
    # 27, then five frames of 30, then 30 and 25.
    expect(phone.locator(".score")).to_have_text("232")
    double_press(key(phone, "Next game"), apart_s=0.12)
    expect(phone.locator("#game-tabs button")).to_have_text(["1", "2"])
    assert written(phone, 0) == []
    press(phone, "Undo", "Undo")
    expect(phone.locator("#game-tabs button")).to_have_text(["1"])
    expect_turn(phone, "Ann: frame 10, ball 3")


def test_a_correction_can_be_kept_cancelled_or_undone(start):
    phone = start("Ann", "Bo")
    press(phone, "Pin 7", "Pin 10", "2 standing")
    assert offered(phone) == ["7", "10", "F", "-", "/", "All down"]
    press(phone, "Pin 10", "1 standing", "Strike", "Count", "5", "4", "7", "Spare")
    as_bowled = [["81", "9"], ["54", "18"]]
    assert written(phone, 0) == as_bowled
    expect(phone.locator(".split")).to_have_count(1)
    expect(phone.locator(".remarks")).to_have_text(["max 258", "max 280"])

    press(phone, "Ann, frame 2")
    expect_turn(phone, "Correct Ann: frame 2, ball 1 (now 5)")
    press(phone, "8")
    assert offered(phone) == ["1", "F", "-", "/"]
    press(phone, "Cancel")
    assert written(phone, 0) == as_bowled
    expect_turn(phone, "Ann: frame 3, ball 1")

    press(phone, "Ann, frame 2", "3")
    expect_turn(phone, "Correct Ann: frame 2, ball 2 (now 4)")
    press(phone, "Done", "Earlier ball", "Spare")
    assert written(phone, 0)[1] == ["3/", ""]
    expect_saved(phone)
    phone.reload()
    press(phone, "Undo", "Undo")
    assert written(phone, 0) == as_bowled

    press(phone, "Bo, frame 3", "6", "3")
    assert written(phone, 1) == [["X", "20"], ["7/", "36"], ["63", "45"]]
    expect_turn(phone, "Ann: frame 3, ball 1")
    # A tab that has entered nothing takes back the last ball on the sheet.
    phone.evaluate("sessionStorage.clear()")
    press(phone, "Undo")
    expect_turn(phone, "Bo: frame 3, ball 2")


def test_cancel_takes_back_only_the_correction_and_erase_rubs_out_the_wrong_bowlers_balls(start):
    phone = start("Ann", "Bo", "Cy")
    press(phone, "Count", "Strike", "Skip", "Strike", "Ann, frame 1", "9", "Bring back Bo", "Cancel")
    assert written(phone, 0) == [["X", ""]]
    expect_turn(phone, "Bo: frame 1, ball 1")

    # The spare was Ann's second frame, and is seen to be on Bo's card two balls later.
    bowl(phone, "7 / 5 4")
    press(phone, "Bo, frame 1", "Later ball", "Erase")
    assert written(phone, 1) == [["7", ""]]
    press(phone, "Undo", "Bo, frame 1", "Erase")
    assert written(phone, 1) == []
    expect_turn(phone, "Bo: frame 1, ball 1")
    press(phone, "Ann, frame 2", "7", "Spare")
    expect_saved(phone)
    assert [written(phone, seat) for seat in (0, 1)] == [[["X", "20"], ["7/", ""]], []]


def test_the_five_pin_pad_enters_a_foul_with_its_pins(start):
    phone = start("Ann", ruleset="five-pin")
    press(phone, "Foul", "Foul", "Strike", "Foul", "Pin 4")
    expect(phone.locator("#foul-call")).to_be_visible()
    press(phone, "1 standing")
    assert offered(phone) == ["2", "F", "-", "/", "All down"]
    press(phone, "Spare", "Miss")
    expect_saved(phone)
    assert written(phone, 0) == [["X", "30"], ["13/", "45"], ["-", ""]]
    expect(phone.locator(".score")).to_have_text("30")
    expect(phone.locator(".remarks")).to_contain_text("fouls \N{MINUS SIGN}15")
    expect(phone.locator(".foul")).to_have_count(1)


def test_a_phone_on_its_side_keeps_every_key_and_the_bowlers_card_in_view(start):
    phone = start(*"ABCDEFGH", size=(667, 320))
    for seat in [*range(1, 8), 0]:
        press(phone, "Strike")
        expect(phone.locator(f"[data-seat='{seat}']")).to_be_in_viewport(ratio=0.95)
    for button in phone.locator("#pad button:visible").all():
        expect(button).to_be_in_viewport(ratio=1)
    assert phone.evaluate("[scrollY, document.documentElement.scrollHeight]") == [0, 320]


def test_candlepin_goes_two_boxes_a_turn_and_a_split_ring_clears_its_digit(start):
    phone = start("Ann", "Bo")
    press(phone, "Details")
    phone.get_by_label("Game", exact=True).select_option("candlepin")
    phone.get_by_label("Frames a turn").select_option("2")
    press(phone, "Save", "Strike")
    expect_turn(phone, "Ann: frame 2, ball 1")
    press(phone, "Pin 7", "Pin 10", "2 standing", "Miss", "Miss")
    expect_turn(phone, "Bo: frame 1, ball 1")
    # As at a table, where the ten frames are in one row.
    phone.evaluate("document.querySelector('.frames').style.flexWrap = 'nowrap'")
    phone.evaluate("document.querySelectorAll('.frame').forEach((frame) => frame.style.flexBasis = '0')")
    digit, inside_ring = phone.locator(".split").evaluate(
        """(mark) => {
            const digit = new Range(), ring = getComputedStyle(mark, "::after");
            digit.selectNode(mark.firstChild);
            const inside = parseFloat(ring.width) - 2 * parseFloat(ring.borderWidth);
            return [digit.getBoundingClientRect().width, inside];
        }"""
    )
    assert inside_ring >= 1.4 * digit
