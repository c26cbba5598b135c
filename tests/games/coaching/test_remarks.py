import re
from dataclasses import replace
from itertools import product

import pytest

from games.coaching import crossing, leave_name, remark
from physics import FULL_RACK, KITS, MEASURES, STARTING_LINE, Delivery, Rack, simulate

LINES = [Delivery(*line) for line in product((8, 15, 21, 27, 34), (8, 12, 17, 22), (7, 8.5), (0, 40, 72))]
LANES = [(kit, KITS[kit].patterns[name].lay("key", 0)) for kit in KITS for name in ("classic", "house")]


def said_of(delivery, rack=FULL_RACK):
    outcome = simulate(delivery, rack)
    return remark(delivery, rack, outcome.standing, outcome.recording, MEASURES)


@pytest.mark.parametrize(
    ("standing", "name"),
    [
        ([10], "the 10 pin"),
        ([1], "the head pin"),
        ([10, 6], "the 6-10"),
        ([2, 4, 5, 8], "the bucket (2-4-5-8)"),
        (range(1, 11), "the full rack"),
    ],
)
def test_a_leave_is_named_as_bowlers_name_it(standing, name):
    assert leave_name(standing) == name


def test_a_strike_is_told_with_its_board_and_angle():
    assert re.fullmatch(r"In the pocket on board 1[678]\S* at \S+°, and all down: .*", said_of(STARTING_LINE))


def test_a_ball_down_the_middle_is_on_the_nose():
    assert said_of(Delivery(20, 20, 8, 0)).startswith("On the nose on board 20 at 0°, leaving the")


@pytest.mark.parametrize(("line", "side", "away"), [((10, 1), "right", "left"), ((30, 39), "left", "right")])
def test_a_gutter_ball_is_told_to_aim_away_from_its_gutter(line, side, away):
    expected = f"Into the {side} gutter, leaving the full rack: move your target {away}."
    assert said_of(Delivery(*line, 8, 0)) == expected


@pytest.mark.parametrize(("kit", "lane"), LANES)
def test_the_recording_gives_the_arrival_that_the_engine_knows(kit, lane):
    measures = KITS[kit].measures
    for line in LINES:
        outcome = simulate(line, FULL_RACK, lane)
        seen = crossing(outcome.recording, measures, measures["head_pin_y"])
        assert (seen is None) == (outcome.arrival is None)
        if seen:
            assert seen.board == pytest.approx(outcome.arrival.board, abs=0.25)
            assert seen.angle_deg == pytest.approx(outcome.arrival.angle_deg, abs=0.6)


@pytest.mark.parametrize(("kit", "lane"), LANES)
@pytest.mark.parametrize(("rack", "board"), [(FULL_RACK, 17.5), (Rack.of(1), 20)])
def test_following_the_advice_brings_the_ball_nearer(kit, lane, rack, board):
    followed = 0
    for line in LINES:
        first = simulate(line, rack, lane)
        said = remark(line, rack, first.standing, first.recording, KITS[kit].measures)
        if advice := re.search(r"stance (\S+) boards? (left|right)", said):
            step = float(advice[1]) * (1 if advice[2] == "left" else -1)
            second = simulate(replace(line, stance=line.stance + step), rack, lane)
            miss = first.arrival.board - board
            assert (second.arrival.board - first.arrival.board) * miss < 0
            assert abs(miss) < 2 or abs(second.arrival.board - board) < abs(miss)
            followed += 1
    assert followed > 20


@pytest.mark.parametrize(("pin", "side", "move"), [(7, "Right", "right"), (10, "Left", "left")])
def test_a_missed_corner_pin_moves_the_stance_toward_the_miss(pin, side, move):
    said = said_of(Delivery(20, 20, 8, 0), Rack.of(pin))
    assert said.startswith(f"{side} of the {pin} pin")
    assert said.endswith(f"boards {move}.")
