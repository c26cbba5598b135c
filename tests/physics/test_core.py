"""The extension called directly, without the checks that Python puts in front of it."""

from dataclasses import fields, replace
from math import inf, nan

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from physics import CLASSIC, FULL_RACK, Rack, _core
from tests.physics.samples import CANDLEPIN, quickly, racks

LINE = (21, 10, 8.0, 72)
UNUSED_BY_THE_CORE = {"pin_spacing_m"}
SETTINGS = [
    (group, field.name)
    for group in ("build", "grip", "oil", "wear", "pin_action")
    for field in fields(getattr(CLASSIC, group))
    if field.name not in UNUSED_BY_THE_CORE
]


def tuned(lane, group, name, value):
    return replace(lane, **{group: replace(getattr(lane, group), **{name: value})})


def rows(count):
    return np.tile(LINE, (count, 1))


@pytest.mark.parametrize("column", range(4))
@pytest.mark.parametrize("value", [nan, inf, -1e300])
def test_a_ball_that_cannot_be_followed_is_refused(column, value):
    batch = rows(2)
    batch[1, column] = value
    with pytest.raises(ValueError, match="No ball"):
        _core.simulate(CLASSIC, FULL_RACK.pins, tuple(batch[1]))
    with pytest.raises(ValueError, match="No ball"):
        _core.fill_leaves(CLASSIC, FULL_RACK.pins, batch, np.empty(2, np.uint16))
    with pytest.raises(ValueError, match="No ball"):
        _core.fill_arrivals(CLASSIC, batch, np.empty((2, 3)))


@pytest.mark.parametrize(
    ("deliveries", "leaves"),
    [
        (rows(3), np.empty(2, np.uint16)),
        (rows(2), np.empty(3, np.uint16)),
        (rows(2), np.empty(4, np.uint8)),
        (rows(2), np.frombuffer(bytes(4), np.uint16)),
        (rows(2), bytes(4)),
        (rows(2), None),
        (rows(4)[::2], np.empty(2, np.uint16)),
        (rows(2).astype(np.int64), np.empty(2, np.uint16)),
        (np.full(9, 8.0), np.empty(2, np.uint16)),
        (bytes(64), np.empty(2, np.uint16)),
        ([LINE], np.empty(1, np.uint16)),
    ],
)
def test_a_wrong_buffer_is_refused(deliveries, leaves):
    with pytest.raises((ValueError, TypeError, BufferError)):
        _core.fill_leaves(CLASSIC, FULL_RACK.pins, deliveries, leaves)


def test_an_unaligned_buffer_is_read_correctly():
    deliveries = memoryview(b"\0" + rows(1).tobytes())[1:].cast("d")
    leaves = memoryview(bytearray(b"\xff" * 3))[1:].cast("H")
    _core.fill_leaves(CLASSIC, FULL_RACK.pins, deliveries, leaves)
    assert leaves[0] == 0


@pytest.mark.parametrize(
    "pins",
    [
        None,
        (None,),
        ((1, 0),),
        ((0, 0, 18288),),
        ((-(2**31), 0, 18288),),
        ((1, nan, 18288),),
        ((1, 2**31 - 1, -(2**31)),),
        ((1, 2**70, 18288),),
        ((1, 0, 18288), (2, 0, 18288)),
        FULL_RACK.pins * 1000,
    ],
)
def test_an_absurd_rack_is_refused(pins):
    with pytest.raises((ValueError, TypeError, OverflowError)):
        _core.simulate(CLASSIC, pins, LINE)


@pytest.mark.parametrize(("group", "name"), SETTINGS)
def test_an_absurd_lane_is_refused_by_its_setting(group, name):
    for value in (nan, inf, -1000):
        with pytest.raises(ValueError, match=name):
            _core.simulate(tuned(CLASSIC, group, name, value), FULL_RACK.pins, LINE)


@pytest.mark.parametrize("lane", [None, "classic", tuned(CLASSIC, "grip", "dry_friction", "high")])
def test_what_is_no_lane_is_refused(lane):
    with pytest.raises((AttributeError, TypeError)):
        _core.simulate(lane, FULL_RACK.pins, LINE)


@pytest.mark.parametrize("worn", [b"", CLASSIC.worn + b"\0", None])
def test_wear_of_another_size_is_refused(worn):
    with pytest.raises(ValueError, match="each foot of each board"):
        _core.simulate(replace(CLASSIC, worn=worn), FULL_RACK.pins, LINE)


@st.composite
def strange_lanes(draw):
    """Dead or perfectly lively, on ice or in mud, with feathers or anvils."""
    lane = draw(st.sampled_from([CLASSIC, CANDLEPIN]))
    for group, name, values in [
        ("build", "ball_kg", [0.1, 20]),
        ("build", "pin_kg", [0.1, 20]),
        ("pin_action", "ball_restitution", [0, 1]),
        ("pin_action", "pin_restitution", [0, 1]),
        ("pin_action", "kickback_restitution", [0, 1]),
        ("pin_action", "ball_friction", [0, 1]),
        ("pin_action", "pin_friction", [0.01, 1]),
        ("pin_action", "cushion_restitution", [0, 1]),
        ("pin_action", "clears_pit_m_s", [0, 100]),
        ("pin_action", "topple_m_s", [0.01, 10]),
        ("pin_action", "fallen_reach_m", [0.04, 0.5]),
        ("pin_action", "fall_takes_s", [0.01, 5]),
        ("pin_action", "twist", [0, 1]),
    ]:
        lane = tuned(lane, group, name, draw(st.sampled_from(values)))
    return lane


@quickly
@given(strange_lanes(), racks(), st.floats(1, 39), st.floats(1, 20))
def test_on_any_lane_a_ball_ends_and_leaves_a_rack(lane, rack, board, speed):
    for _ in range(3):
        rows, _, recording, _ = _core.simulate(lane, rack.rows, (board, board, speed, 0))
        before, rack = rack, Rack.from_json(rows)
        assert rack.standing <= before.standing
        assert recording["duration_ms"] < 35_000
