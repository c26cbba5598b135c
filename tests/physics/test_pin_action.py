"""What a bowler expects of the classic lane: the rows of `bin/bench lane`, on smaller samples."""

from dataclasses import replace

import pytest

from benchmarks.engine import expectations
from physics import CLASSIC


def missed(findings):
    return [finding for finding in findings if not finding.holds]


@pytest.fixture(scope="module")
def hits():
    return expectations.Hits(CLASSIC, 3_000_000)


def test_the_starting_line_is_good_but_no_sure_thing():
    assert missed(expectations.of_the_starting_line(CLASSIC)) == []


def test_the_pocket_rewards_a_hook_and_leaves_what_an_alley_does(hits):
    assert missed(expectations.of_the_pocket(hits)) == []


def test_a_high_hit_splits_and_a_light_hit_leaves_the_five(hits):
    assert missed(expectations.of_near_misses(hits)) == []


def test_a_delivery_picked_blindly_seldom_strikes_and_may_leave_almost_anything():
    assert missed(expectations.of_any_delivery(CLASSIC, 50_000)) == []


def test_single_pins_and_the_baby_split_are_makeable_and_the_seven_ten_barely():
    assert missed(expectations.of_spares(CLASSIC, 100_000)) == []


def test_without_the_cushion_the_seven_ten_is_never_made():
    lane = replace(CLASSIC, pin_action=replace(CLASSIC.pin_action, clears_pit_m_s=100))
    (finding,) = missed(expectations.of_spares(lane, 100_000))
    assert (finding.subject, finding.measured) == ("the 7-10, likewise", "0.00%")
