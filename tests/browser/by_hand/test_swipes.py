"""A swipe that scrolls nothing must not cost the tap that follows it."""

import pytest
from playwright.sync_api import expect

from tests.browser.hand_steps import Finger, is_a_ball, skip_any_warm_up, straight_stroke
from tests.browser.steps import calls

UP = straight_stroke(ms=30)
ACROSS = [(ms, up, 0) for ms, _, up in straight_stroke(ms=30, length_px=80)]


def swipe_then_tap(swiping, samples, tapping):
    swiping.stroke(samples)
    tapping.pressed_at = swiping.pressed_at + 0.2
    tapping.stroke([])


def test_a_tap_bowls_straight_after_a_quick_drag_of_the_stance(sit_down):
    page = sit_down(by_hand=False)
    stance = float(page.get_by_role("slider", name="Stance").input_value())
    with page.expect_response(is_a_ball) as answer:
        swipe_then_tap(Finger(page), ACROSS, Finger(page, on="#bowl"))
    assert answer.value.json()["delivery"]["stance"] < stance


@pytest.mark.parametrize(
    ("on", "samples", "balls"), [("#lane", ACROSS, 0), ("#mute", ACROSS, 0), ("#mute", UP, 1)]
)
def test_a_tap_counts_straight_after_a_swipe_by_hand(sit_down, on, samples, balls):
    page = sit_down()
    skip_any_warm_up(page)
    swipe_then_tap(Finger(page, on=on, down=0.3), samples, Finger(page, on="#mute"))
    expect(page.get_by_role("button", name="Mute")).to_have_attribute("aria-pressed", "true")
    expect(calls(page)).to_have_count(balls)


def test_two_fingers_zoom_though_only_one_is_on_the_lane(sit_down):
    page = sit_down(by_hand=False)
    fingers = Finger(page, down=0.05)
    fingers.touch("touchStart", 0, (-20, 0))
    for step in range(12):
        apart_px = 20 + 14 * step
        places = (-apart_px, -3 * step), (apart_px, 45 + 3 * step)
        fingers.touch("touchMove" if step else "touchStart", 16 * (step + 1), *places)
    fingers.lift()
    page.wait_for_function("() => visualViewport.scale > 1")
