import json
from math import nan

import pytest
from hypothesis import given

from physics import FULL_RACK, Rack
from tests.physics.samples import quickly, racks


def test_pins_are_set_a_foot_apart_with_the_ten_on_the_right():
    assert Rack.of(1, 2, 7, 10).as_json() == [
        [1, 0, 18288],
        [2, -152, 18552],
        [7, -457, 19080],
        [10, 457, 19080],
    ]


def test_a_full_rack_has_ten_pins():
    assert FULL_RACK.standing == {1, 2, 3, 4, 5, 6, 7, 8, 9, 10}


def test_the_order_of_pins_does_not_matter():
    assert len({Rack.of(7, 10), Rack.of(10, 7)}) == 1


@quickly
@given(racks())
def test_a_rack_survives_json(rack):
    assert Rack.from_json(json.loads(json.dumps(rack.as_json()))) == rack


@pytest.mark.parametrize("pin", [0, 11, True, "7", None])
def test_there_is_no_such_pin(pin):
    with pytest.raises(ValueError, match="from 1 to 10"):
        Rack.of(pin)


@pytest.mark.parametrize(
    ("rows", "complaint"),
    [
        (None, "a list"),
        ({"1": [0, 18288]}, "a list"),
        ([[1, 0, 18288]] * 11, "at most ten"),
        ([7], "whole millimetres"),
        ([[1, 0]], "whole millimetres"),
        ([[1, 0.5, 18288]], "whole millimetres"),
        ([[1, nan, 18288]], "whole millimetres"),
        ([[True, 0, 18288]], "whole millimetres"),
        ([[1, 10**30, 18288]], "whole millimetres"),
        ([[11, 0, 18288]], "Pin 11 is not one of the ten"),
        ([[1, 0, 18288], [1, 300, 18288]], "Pin 1 is in the rack twice"),
        ([[1, 0, 18288], [2, 70, 18288]], "Pin 2 overlaps"),
        ([[1, 0, 18288, 1000]], "whole millimetres"),
        ([[1, 0, 18288, 0, 0]], "unit vector"),
        ([[1, 0, 18288, 2**31 - 1, -(2**31)]], "unit vector"),
        ([[1, 0, 18288], [1, 300, 18800, 1000, 0]], "Pin 1 is in the rack twice"),
        ([[2, 150, 18288, 1000, 0], [1, 0, 18288]], "Pin 2 overlaps"),
        ([[1, 0, 18288, 0, 1000], [2, 0, 18288, 1000, 0]], "Pin 2 overlaps"),
        ([[1, 528, 18288, 0, 1000]], "off the deck"),
        ([[1, 0, 19157, 1000, 0]], "off the deck"),
        ([[1, 0, 17870, 0, 1000]], "dead wood line"),
        ([[1, 0, 9000]], "off the deck"),
        ([[1, 0, 19157]], "off the deck"),
        ([[1, -528, 18288]], "off the deck"),
    ],
)
def test_nonsense_is_no_rack(rows, complaint):
    with pytest.raises(ValueError, match=complaint):
        Rack.from_json(rows)
