"""Each piece of advice in the guide, held against the engine."""

import re
from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from django.utils.html import strip_tags

from bowling_site.pages import guide
from bowling_site.pages.guide import AT_THE_SEVEN, AT_THE_TEN, FASTER, SLOWER, START
from games.rules import TEN_PIN, PinSet
from physics import CLASSIC, Delivery, Rack, arrivals, simulate, simulate_many

SPEEDS = [tenths / 10 for tenths in range(50, 96, 5)]


def random_deliveries(count, *, hook=(0, 50)):
    notches = np.random.default_rng(300).integers(
        [2, 2, 50, hook[0]], [78, 78, 95, hook[1]], (count, 4), endpoint=True
    )
    return notches * [1, 1, 1, 2] / [2, 2, 10, 1]


def leaves_from(boards, *, hook=(0, 50), angle_deg=(-90, 90)):
    deliveries = random_deliveries(40_000, hook=hook)
    board, angle, _ = arrivals(deliveries).T
    wanted = (boards[0] <= board) & (board <= boards[1]) & (angle_deg[0] <= angle) & (angle <= angle_deg[1])
    assert wanted.sum() > 100
    return simulate_many(deliveries[wanted])


def board_at_pins(delivery):
    return simulate(delivery).arrival.board


def test_the_guide_gives_the_lines_that_are_tested_here(client):
    words = re.sub(r"\s+", " ", strip_tags(client.get("/guide").text))
    assert (
        "Stand on board 21 and aim at board 10, the second arrow from the right, with speed 8 and hook 72"
        in words
    )
    assert "For the 10 pin, stand on 30 and aim at 20. For the 7, stand on 10 and aim at 20." in words
    for term in ("Strike", "Spare", "Open frame", "Split", "Pocket", "Leave", "Board"):
        assert term in words.partition("Glossary")[2]


def test_the_second_arrow_line_strikes_from_between_the_1_and_the_3():
    outcome = simulate(START)
    assert 16.5 <= outcome.arrival.board <= 18.5
    assert outcome.standing == set()


def test_a_hook_into_the_pocket_strikes_more_often_than_a_straight_ball():
    hooked = leaves_from((16.5, 18.5), hook=(25, 50), angle_deg=(3.5, 6))
    straight = leaves_from((16.5, 18.5), hook=(0, 0))
    assert (hooked == 0).mean() > (straight == 0).mean() + 0.1


def test_a_ball_full_on_the_head_pin_seldom_strikes_and_often_splits():
    leaves = leaves_from((19.4, 20.6))
    assert (leaves == 0).mean() < 0.15
    assert np.mean([TEN_PIN.is_split(PinSet(int(bits))) for bits in leaves]) > 0.33


def test_each_step_to_the_left_takes_the_ball_further_right():
    boards = [board_at_pins(replace(START, stance=stance)) for stance in range(17, 24)]
    assert all(np.diff(boards) < 0)


def test_a_faster_ball_hooks_less():
    speeds = [7.0, SLOWER.speed, START.speed, FASTER.speed, 9.0, 9.5]
    assert all(np.diff([board_at_pins(replace(START, speed=speed)) for speed in speeds]) < 0)


def test_more_hook_only_ever_turns_the_ball_left():
    assert all(np.diff([board_at_pins(Delivery(10, 10, 8.5, hook)) for hook in range(0, 70, 10)]) > 0)


@pytest.mark.parametrize("speed", SPEEDS)
def test_a_straight_ball_goes_where_it_is_pointed_at_any_speed(speed):
    # The head pin is 75 ft from the stance and the arrows 30 ft, so four boards there make ten here.
    assert board_at_pins(Delivery(30, 26, speed, 0)) == pytest.approx(20, abs=0.05)


@pytest.mark.parametrize(("pin", "line"), [(10, AT_THE_TEN), (7, AT_THE_SEVEN)])
def test_the_corner_pin_lines_make_their_spares_at_any_speed(pin, line):
    assert line.hook == 0
    assert [simulate(replace(line, speed=speed), Rack.of(pin)).standing for speed in SPEEDS] == [set()] * 10


@pytest.mark.parametrize(("pin", "across", "alongside"), [(10, 30, 3), (7, 10, 37)])
def test_a_line_across_the_lane_has_more_room_from_the_gutter(pin, across, alongside):
    def nearest_edge_at_arrows(stance):
        lines = [(stance, halves / 2, 8.0, 0) for halves in range(2, 79)]
        makers = np.array(lines)[simulate_many(np.array(lines), Rack.of(pin)) == 0]
        return min(min(target - 1, 39 - target) for target in makers[:, 1])

    assert nearest_edge_at_arrows(across) > nearest_edge_at_arrows(alongside) + 10


def test_under_one_in_a_hundred_hits_make_the_7_10():
    leaves = simulate_many(random_deliveries(30_000), Rack.of(7, 10))
    hits = leaves[leaves != PinSet.of(7, 10).bits]
    assert len(hits) > 1000
    assert (hits == 0).mean() < 0.01


def test_either_pin_of_the_7_10_is_sure():
    for (pin, line), speed in product([(10, AT_THE_TEN), (7, AT_THE_SEVEN)], SPEEDS):
        assert pin not in simulate(replace(line, speed=speed), Rack.of(7, 10)).standing


def test_the_classic_lane_has_no_luck_and_does_not_wear():
    lane = CLASSIC
    for _ in range(21):
        outcome = simulate(START, lane=lane)
        lane = outcome.lane
    assert outcome.recording == simulate(START).recording


def test_a_gutter_ball_never_bounces_out():
    deliveries = random_deliveries(5_000)
    in_gutter = np.isnan(arrivals(deliveries)[:, 0])
    assert set(simulate_many(deliveries[in_gutter])) == {TEN_PIN.pins.bits}


def test_the_picture_of_the_pocket_puts_the_ball_between_the_1_and_the_3():
    picture = guide.diagrams()["pocket"]
    across = {pin.number: pin.at[0] for pin in picture.pins}
    assert across[1] < picture.lines[0][-1][0] < across[3]
