import numpy as np
import pytest

from games.bots.stakes import Stakes
from games.rules import CANDLEPIN, NO_TAP, TEN_PIN


def worth_of_leaving_0_1_and_2(ruleset, ball_at_rack):
    return list(Stakes.of(ruleset, ball_at_rack).worth(np.arange(3)))


def test_nine_is_as_good_as_ten_only_on_a_first_ball_at_no_tap():
    ten, nine, eight = worth_of_leaving_0_1_and_2(NO_TAP, ball_at_rack=1)
    assert ten == nine > eight
    for ruleset, ball_at_rack in [(NO_TAP, 2), (TEN_PIN, 1)]:
        ten, nine, eight = worth_of_leaving_0_1_and_2(ruleset, ball_at_rack)
        assert ten > nine > eight


@pytest.mark.parametrize(("ball_at_rack", "earns_a_bonus"), [(1, True), (2, True), (3, False)])
def test_the_last_pin_is_only_a_pin_on_a_third_ball(ball_at_rack, earns_a_bonus):
    clear, one_left, two_left = worth_of_leaving_0_1_and_2(CANDLEPIN, ball_at_rack)
    assert (clear - one_left > one_left - two_left) == earns_a_bonus
