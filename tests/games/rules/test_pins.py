import operator

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.rules import PinSet

pin_sets = st.frozensets(st.integers(1, 10))


def test_bit_zero_is_the_head_pin():
    assert PinSet.of(1).bits == 1
    assert PinSet(0b1001000000) == PinSet.of(10, 7)


def test_a_leave_is_named_in_order():
    assert str(PinSet.of(10, 4, 7)) == "4-7-10"
    assert repr(PinSet.of(10, 7)) == "PinSet.of(7, 10)"


@settings(derandomize=True)
@given(pin_sets, pin_sets)
def test_pins_behave_as_a_set(one, other):
    pins, other_pins = PinSet.of(*one), PinSet.of(*other)

    assert (len(pins), bool(pins)) == (len(one), bool(one))
    assert [pin for pin in range(-1, 20) if pin in pins] == sorted(one)
    for combine in (operator.or_, operator.and_, operator.sub, operator.xor):
        assert list(combine(pins, other_pins)) == sorted(combine(one, other))
    for compare in (operator.le, operator.lt, operator.ge, operator.gt, operator.eq):
        assert compare(pins, other_pins) == compare(one, other)


@pytest.mark.parametrize("pin", [0, -1, 17, 1.0, True, "7"])
def test_only_a_pin_number_is_a_pin(pin):
    with pytest.raises(ValueError, match="numbered from 1"):
        PinSet.of(pin)


@pytest.mark.parametrize("bits", [-1, 1 << 16, 1.0, None])
def test_only_a_small_int_is_a_set_of_pins(bits):
    with pytest.raises(ValueError, match="16 bits"):
        PinSet(bits)
