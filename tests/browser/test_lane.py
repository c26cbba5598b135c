"""The lane and its controls at a table: either hand, each seat's own settings, and saved lines."""

import json
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from games.releases import starting_line
from games.releases.spares import spare_line_at
from physics import KITS, STARTING_LINE, Delivery, Hand
from tests.browser.hand_steps import PHONE, bowl_by_touch, warm_up
from tests.browser.lane_steps import (
    AIM_RGB,
    THROWN_RGB,
    button,
    expect_line,
    line_set,
    pixels_of,
    post_to_table,
)
from tests.browser.steps import bowl, calls, open_table, set_controls, sign_up, table_at

TEN_PIN = KITS["ten-pin"]
GUTTER = Delivery(20, 1, 8.0, 0)
# Straight down the edge of the classic lane, it takes the corner pin on the bowler's own side.
CORNER = Delivery(2, 2, 8.0, 0)


@pytest.fixture(scope="module")
def signed_in(site, browser):
    with browser.new_context() as context:
        sign_up(context.new_page(), site.url, "sinistra")
        return context.storage_state()


@pytest.fixture
def phone(site, visitor, signed_in):
    page = visitor(**PHONE, reduced_motion="reduce", storage_state=signed_in)
    page.goto(site.url)
    return page


def target_mark(page):
    """Where the target is marked, which is the far end of the solid line."""
    aim = pixels_of(page, AIM_RGB)
    return aim[aim[:, 1] < aim[:, 1].min() + 2].mean(axis=0)


def drag_right(page, height_share):
    lane = page.locator("#lane").bounding_box()
    row = lane["y"] + lane["height"] * height_share
    page.mouse.move(200, row)
    page.mouse.down()
    page.mouse.move(240, row)
    page.mouse.up()


def test_a_left_handers_controls_move_the_way_that_they_point_and_count_from_the_left(phone):
    open_table(phone, seats=1, hand="left")
    set_controls(phone, stance=8, target=8, hook=50)
    assert pixels_of(phone, AIM_RGB)[:, 0].max() < 0

    for name in "Stand further left", "Aim further right", "Curve more to the right":
        button(phone, name).click()
    assert line_set(phone) == Delivery(7.5, 8.5, 8.0, 52)
    phone.get_by_role("slider", name="Stance").press("ArrowRight")
    button(phone, "Curve less").click()
    assert line_set(phone) == Delivery(8, 8.5, 8.0, 50)

    drag_right(phone, 0.95)
    assert (line_set(phone).stance > 10, line_set(phone).target) == (True, 8.5)
    drag_right(phone, 0.55)
    assert line_set(phone).target > 11


def test_each_seat_of_one_phone_has_its_own_hand_and_settings(phone):
    open_table(phone, companions=["Mum"])
    set_controls(phone, **GUTTER.as_json())
    assert target_mark(phone)[0] > 50
    post_to_table(phone, "hand", hand="left", seat=1)
    for _ in range(2):
        bowl(phone)
    expect(button(phone, "Curve more to the right")).to_be_visible()
    assert line_set(phone) == STARTING_LINE

    set_controls(phone, **CORNER.as_json())
    phone.reload()
    expect_line(phone, CORNER)
    assert pixels_of(phone, AIM_RGB)[:, 0].max() < 0
    for _ in range(2):
        bowl(phone)
    expect(button(phone, "Curve more to the left")).to_be_visible()
    assert line_set(phone) == GUTTER


def test_a_change_of_hand_before_the_first_ball_mirrors_the_line(phone):
    open_table(phone, seats=1)
    set_controls(phone, **CORNER.as_json())
    right_px, _ = target_mark(phone)
    assert right_px > 50
    post_to_table(phone, "hand", hand="left")
    expect(button(phone, "Curve more to the right")).to_be_visible()
    assert line_set(phone) == CORNER
    assert target_mark(phone)[0] == pytest.approx(-right_px, abs=2)


def test_wood_is_told_in_the_bowlers_own_boards(phone):
    told = []
    for hand in Hand:
        open_table(phone, seats=1, ruleset="candlepin", hand=hand)
        bowl(phone, stance=12, target=12, speed=5, hook=0)
        expect(phone.locator("#progress")).to_have_text("Frame 1, ball 2")
        told.append(phone.locator("#leave").get_attribute("aria-label").split("Wood lies on boards: ")[1])
    assert told[0] == told[1]


def test_a_line_from_release_1_0_is_offered_only_to_the_same_bowler_hand_and_way(phone):
    strike = {"stance": 21, "target": 10, "speed": 8.1, "hook": 74}
    open_table(phone, companions=["Mum"])
    key = f"line:{table_at(phone)['seats'][0]['player']}:ten-pin:classic:1-2-3-4-5-6-7-8-9-10"
    phone.evaluate(
        "([key, line]) => localStorage.setItem(key, line)",
        [key, json.dumps({"delivery": strike, "hasCleared": True})],
    )
    phone.reload()
    button(phone, "My strike line").click()
    assert line_set(phone).as_json() == strike

    bowl(phone)
    expect(phone.locator("#turn")).to_contain_text("Mum")
    expect(phone.locator("#bowl")).to_be_enabled()
    expect(phone.locator("#recall")).to_be_hidden()
    for options in {"hand": "left"}, {"by_hand": True}:
        open_table(phone, seats=1, **options)
        expect(phone.locator("#turn")).to_have_text("Your turn")
        expect(phone.locator("#recall")).to_be_hidden()


@pytest.mark.parametrize("hand", Hand)
def test_a_ball_by_hand_is_shown_beside_the_meant_line_which_is_the_one_saved(phone, hand):
    open_table(phone, seats=1, by_hand=True, hand=hand)
    warm_up(phone)
    thrown = bowl_by_touch(phone, lean_deg=12)["delivery"]["target"]
    expect(calls(phone)).to_have_count(1)
    phone.reload()
    expect(phone.locator("#gauge")).to_have_text(f"Meant 16.5 Thrown {thrown:g}")
    # The flick leant right, so with either hand the ball went right of the line.
    assert float(phone.locator("#gauge").evaluate("e => e.style.getPropertyValue('--boards-right')")) > 2
    (meant_px, row), path = target_mark(phone), pixels_of(phone, THROWN_RGB)
    assert path[abs(path[:, 1] - row) < 3, 0].mean() > meant_px + 10

    open_table(phone, seats=1, by_hand=True, hand=hand)
    phone.get_by_role("button", name="Adjust the line").click()
    button(phone, "Slower").click()
    phone.locator("#recall").click()
    assert line_set(phone) == starting_line(TEN_PIN, TEN_PIN.patterns["classic"], by_hand=True)


def test_the_first_ball_line_comes_back_after_a_spare_at_a_tapped_pin(phone):
    open_table(phone, seats=1)
    expect(phone.locator("#turn")).to_have_text("Your turn")
    expect(button(phone, "Aim at a pin")).to_be_hidden()
    bowl(phone, **CORNER.as_json())
    expect(phone.locator("#progress")).to_have_text("Frame 1, ball 2")
    set_controls(phone, stance=30)
    button(phone, "Aim at a pin").press("Enter")
    expect(button(phone, "Aim at the 10 pin")).to_be_disabled()
    button(phone, "Aim at the 7 pin").tap()
    spare = spare_line_at(7, TEN_PIN, TEN_PIN.patterns["classic"], Hand.RIGHT)
    button(phone, "Slower").click()
    phone.reload()
    expect_line(phone, replace(spare, speed=8.9))

    bowl(phone)
    expect(phone.locator("#progress")).to_have_text("Frame 2, ball 1")
    assert line_set(phone) == CORNER


def test_a_players_unit_of_speed_is_saved_to_their_account(site, phone, visitor, signed_in):
    open_table(phone, seats=1)
    with phone.expect_response("**/preferences"):
        phone.get_by_label("Show speed in").select_option("km/h")
    other_device = visitor(storage_state=signed_in)
    other_device.goto(phone.url)
    expect(other_device.locator("#speed-control .setting")).to_have_text("28.8 km/h")
