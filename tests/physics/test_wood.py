"""A fallen candlepin stays on the deck, and can be played."""

from itertools import pairwise
from math import hypot

import pytest
from hypothesis import given

from physics import CLASSIC, Delivery, Rack, simulate, simulate_many
from tests.physics.samples import CANDLEPIN, DUCKPIN, quickly, small_balls

WOOD_ON_A_STANDING_PIN = 3
# On the classic lane, the first leaves the 4-6-10 with wood, and the second plays the wood for the spare.
LEAVES_WOOD = Delivery(20, 19.5, 8.0, 0)
PLAYS_THE_WOOD = Delivery(20, 17.5, 8.0, 0)
DOWN_THE_MIDDLE = Delivery(20, 20, 8.0, 0)
GUTTER_BALL = Delivery(20, 1, 8.0, 0)


def any_candlepin_ball(test):
    return quickly(given(small_balls(["candlepin"]))(test))


@pytest.fixture
def leave():
    return simulate(LEAVES_WOOD, lane=CANDLEPIN).rack


def test_wood_takes_down_pins_that_the_same_ball_misses_on_the_swept_rack(leave):
    assert leave.standing == {4, 6, 10}
    assert simulate(PLAYS_THE_WOOD, leave.swept(), CANDLEPIN).recording["hit_ms"] is None
    outcome = simulate(PLAYS_THE_WOOD, leave, CANDLEPIN)
    assert outcome.standing == set()
    assert WOOD_ON_A_STANDING_PIN in [kind for _, kind, _ in outcome.recording["knocks"]]


def test_wood_that_nothing_touches_stays_where_it_lies(leave):
    assert simulate(GUTTER_BALL, leave, CANDLEPIN).rack == leave
    aside = Rack.from_json([[7, -457, 19080], [3, 350, 18500, 600, 800]])
    assert simulate(DOWN_THE_MIDDLE, aside, CANDLEPIN).rack == aside


@pytest.mark.parametrize(("x_mm", "turn"), [(-120, 1), (0, 0), (120, -1)])
def test_wood_that_is_struck_off_its_centre_turns_away_from_the_ball(x_mm, turn):
    across = Rack.from_json([[1, x_mm, 18288, 1000, 0]])
    (motion,) = simulate(DOWN_THE_MIDDLE, across, CANDLEPIN).recording["pins"]
    _, _, dy = motion["axis"][1]
    assert (dy > 0) - (dy < 0) == turn


def test_the_ball_meets_the_tip_of_wood_that_lies_just_behind_the_line():
    recording = simulate(DOWN_THE_MIDDLE, Rack.from_json([[1, 0, 17880, 0, 1000]]), CANDLEPIN).recording
    (y_mm,) = [y for ms, _, y in recording["ball"] if ms == recording["hit_ms"]]
    assert y_mm == pytest.approx(17880 - (15.75 + 4.5) / 2 * 25.4, abs=2)


@pytest.mark.parametrize("lane", [CLASSIC, DUCKPIN])
def test_other_lanes_leave_no_wood_and_accept_none(lane, leave):
    assert simulate(LEAVES_WOOD, lane=lane).rack.wood == ()
    with pytest.raises(ValueError, match="sweeps its wood"):
        simulate(PLAYS_THE_WOOD, leave, lane)
    with pytest.raises(ValueError, match="sweeps its wood"):
        simulate_many([PLAYS_THE_WOOD.row], leave, lane)


def test_candlepins_may_stand_closer_than_ten_pins():
    close = Rack.from_json([[1, 0, 18288], [2, 100, 18288]])
    assert simulate(GUTTER_BALL, close, CANDLEPIN).rack == close
    with pytest.raises(ValueError, match="Pin 2 overlaps"):
        simulate(GUTTER_BALL, close, CLASSIC)


@any_candlepin_ball
def test_a_recording_takes_the_wood_from_one_rack_to_the_next(ball):
    outcome = simulate(*ball)
    motions = {motion["pin"]: motion for motion in outcome.recording["pins"]}

    def pose(pin, keyframe):
        return (pin, *motions[pin]["path"][keyframe][1:], *motions[pin]["axis"][keyframe][1:])

    for wood in outcome.rack.wood:
        assert pose(wood.number, -1) == wood if wood.number in motions else wood in ball[1].wood
    for wood in ball[1].wood:
        if wood.number in motions:
            assert motions[wood.number]["fell_ms"] == 0
            assert pose(wood.number, 0) == pytest.approx(wood, abs=1)
        else:
            assert wood in outcome.rack.wood


@any_candlepin_ball
def test_every_fallen_pin_has_an_axis_that_runs_forward_in_time(ball):
    for motion in simulate(*ball).recording["pins"]:
        assert ("axis" in motion) == (motion["fell_ms"] is not None)
        axis = motion.get("axis", [])
        assert all(earlier[0] < later[0] for earlier, later in pairwise(axis))
        assert all(hypot(dx, dy) == pytest.approx(1000, abs=1) for _, dx, dy in axis)


@any_candlepin_ball
def test_a_fallen_pin_is_wood_unless_it_left_the_deck_or_crossed_the_line(ball):
    outcome = simulate(*ball)
    wood = {each.number for each in outcome.rack.wood}
    for motion in outcome.recording["pins"]:
        if "axis" in motion:
            (_, x, y), (_, _, dy) = motion["path"][-1], motion["axis"][-1]
            tip_y = y - abs(dy) / 1000 * (15.75 - 2.94) / 2 * 25.4 - 2.94 / 2 * 25.4
            assert (motion["pin"] in wood) == (abs(x) <= 527 and y <= 19156 and tip_y >= 58 * 304.8)
