from dataclasses import replace

import pytest

from games.bots import LEVELS, best_line
from games.rules import CANDLEPIN, DUCKPIN, NO_TAP
from physics import FULL_RACK, KITS, PATTERNS, Rack, simulate

pytestmark = pytest.mark.slow

UNWORN = PATTERNS["classic"]
PRO = LEVELS[5].wobble_on(UNWORN)
every_level = pytest.mark.parametrize("level", LEVELS.values(), ids=lambda level: level.name)


def left_by_the_best_line(wobble, *pins):
    rack = Rack.of(*pins)
    return simulate(best_line(wobble, rack, UNWORN), rack).standing


@every_level
def test_a_bot_hooks_at_a_full_rack(level):
    line = best_line(level.wobble_on(UNWORN), FULL_RACK, UNWORN)
    assert line.hook > 0
    assert 1 not in simulate(line).standing


def test_the_best_bot_means_a_strike_in_the_pocket():
    outcome = simulate(best_line(PRO, FULL_RACK, UNWORN))
    assert 16 <= outcome.arrival.board <= 19
    assert not outcome.standing


@every_level
def test_a_bot_has_a_straight_line_for_every_single_pin(level):
    for pin in range(1, 11):
        assert best_line(level.wobble_on(UNWORN), Rack.of(pin), UNWORN).hook == 0
        assert not left_by_the_best_line(level.wobble_on(UNWORN), pin)


@every_level
def test_a_corner_pin_is_shot_from_across_the_lane(level):
    assert best_line(level.wobble_on(UNWORN), Rack.of(10), UNWORN).stance > 20
    assert best_line(level.wobble_on(UNWORN), Rack.of(7), UNWORN).stance < 20


@every_level
def test_a_bot_takes_the_sure_pins_from_a_hopeless_split(level):
    assert len(left_by_the_best_line(level.wobble_on(UNWORN), 7, 10)) == 1
    assert left_by_the_best_line(level.wobble_on(UNWORN), 6, 7, 10) <= {7}


def test_the_best_bot_tries_a_split_that_can_be_made():
    assert not left_by_the_best_line(PRO, 3, 10)


def test_a_pin_is_shot_where_it_stands_and_not_on_its_spot():
    [[_, x_mm, y_mm]] = Rack.of(5).as_json()
    slid = Rack.from_json([[5, x_mm + 300, y_mm]])
    assert simulate(best_line(PRO, Rack.of(5), UNWORN), slid).standing == {5}
    assert not simulate(best_line(PRO, slid, UNWORN), slid).standing


@pytest.mark.parametrize("ruleset", [CANDLEPIN, DUCKPIN], ids=lambda ruleset: ruleset.name)
def test_a_small_ball_is_bowled_straight_at_the_head_pin(ruleset):
    classic = KITS[ruleset.name].patterns["classic"]
    line = best_line(PRO, FULL_RACK, classic, ruleset)
    assert line.hook == 0
    assert 1 not in simulate(line, FULL_RACK, classic.typical).standing


def test_a_bot_plays_the_wood_to_make_a_split_that_it_could_not_without():
    classic = KITS["candlepin"].patterns["classic"]

    def is_made(rack):
        return not simulate(best_line(PRO, rack, classic, CANDLEPIN, 2), rack, classic.typical).standing

    [[_, x_mm, y_mm]] = Rack.of(5).as_json()
    lying_across = Rack.from_json([*Rack.of(4, 6).as_json(), [5, x_mm, y_mm - 150, 1000, 0]])
    assert is_made(lying_across)
    assert not is_made(lying_across.swept())


def test_a_no_tap_bot_picks_a_line_that_more_often_leaves_at_most_one_pin():
    def no_tap_strikes(line):
        near = [replace(line, target=line.target + error / 2) for error in range(-4, 5)]
        return sum(len(simulate(each).standing) <= 1 for each in near)

    wobbles = [level.wobble_on(UNWORN) for level in LEVELS.values()]
    as_no_tap = sum(no_tap_strikes(best_line(wobble, FULL_RACK, UNWORN, NO_TAP)) for wobble in wobbles)
    as_ten_pin = sum(no_tap_strikes(best_line(wobble, FULL_RACK, UNWORN)) for wobble in wobbles)
    assert as_no_tap > as_ten_pin
