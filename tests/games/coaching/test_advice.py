"""Advice is tested by following it, from the words alone."""

from dataclasses import replace

import pytest

from benchmarks.bowlers.game import lanes_of
from benchmarks.coach import as_told, seen
from games.coaching import advice_in_game, advice_in_practice, remark
from physics import FULL_RACK, KITS, STARTING_LINE, Delivery, Rack, simulate

TEN_PIN = KITS["ten-pin"]
HOUSE = TEN_PIN.patterns["house"]


def in_practice(line, rack):
    ball = seen(TEN_PIN, line, rack, HOUSE.typical)
    return remark(ball, advice_in_practice(ball, HOUSE.typical))


def in_game(kit, pattern, line, rack, lane):
    ball = seen(kit, line, rack, lane)
    return remark(ball, advice_in_game(ball, pattern))


@pytest.mark.parametrize("stance", [13.5, 14.5])
def test_the_4_9_is_made_by_moving_right(stance):
    line, split = Delivery(stance, 20, 8.0, 0), Rack.of(4, 9)
    for words in in_practice(line, split), in_game(TEN_PIN, HOUSE, line, split, HOUSE.typical):
        assert as_told(words, line) in (replace(line, stance=9), replace(line, stance=9.5))


def test_the_10_pin_is_made_by_taking_the_hook_off():
    pin = Rack.of(10)
    for words in in_practice(STARTING_LINE, pin), in_game(TEN_PIN, HOUSE, STARTING_LINE, pin, HOUSE.typical):
        assert "take the hook off" in words
        assert not simulate(as_told(words, STARTING_LINE), pin, HOUSE.typical).standing


@pytest.mark.parametrize(
    ("pattern", "promise"), [("classic", "for that leave"), ("house", "for a better chance at that leave")]
)
def test_a_make_is_promised_only_on_a_lane_that_the_coach_has_searched(pattern, promise):
    pattern, pin = TEN_PIN.patterns[pattern], Rack.of(10)
    assert f": {promise}, move" in in_game(TEN_PIN, pattern, STARTING_LINE, pin, pattern.lay("key", 0))
    assert ": for that leave, move" in in_practice(STARTING_LINE, pin)


def test_at_the_7_10_a_game_offers_the_sure_pin_and_then_has_no_more_to_say():
    split, line = Rack.of(7, 10), Delivery(20, 20, 8.0, 0)
    words = in_game(TEN_PIN, HOUSE, line, split, HOUSE.typical)
    assert "I found no line that makes that leave. For the most pins" in words
    line = as_told(words, line)
    assert len(simulate(line, split, HOUSE.typical).standing) == 1
    assert in_game(TEN_PIN, HOUSE, line, split, HOUSE.typical).endswith(
        "I found no line that makes the bedposts (7-10), and none that takes more pins."
    )


@pytest.mark.parametrize("kit", KITS.values(), ids=KITS)
@pytest.mark.parametrize("pin", [5, 7, 10])
def test_advice_in_a_game_makes_a_single_pin_on_lanes_that_it_cannot_see(kit, pin):
    pattern, rack = kit.patterns["sport"], Rack.of(pin)
    for lane in lanes_of(pattern, "single pins", 10):
        line = Delivery(20, 16, 8.0, 0) if pin == 7 else Delivery(20, 24, 8.0, 0)
        for _ in range(2):
            line = as_told(in_game(kit, pattern, line, rack, lane), line)
        assert not simulate(line, rack, lane).standing


@pytest.mark.parametrize("kit", KITS.values(), ids=KITS)
@pytest.mark.parametrize(
    "line", [Delivery(10, 1, 8.0, 0), Delivery(30, 39, 5.0, 100), Delivery(8, 8, 9.0, 0)]
)
def test_a_wild_first_ball_is_brought_to_a_strike_on_classic(kit, line):
    pattern = kit.patterns["classic"]
    told = as_told(in_game(kit, pattern, line, FULL_RACK, pattern.typical), line)
    assert not simulate(told, FULL_RACK, pattern.typical).standing
