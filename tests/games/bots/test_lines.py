import pytest

from games.bots import LEVELS, best_line
from physics import FULL_RACK, PATTERNS, Rack, simulate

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
