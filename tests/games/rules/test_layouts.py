import pytest

from games.rules import TEN_PIN, PinSet


def leave(name):
    return PinSet.of(*map(int, name.split("-")))


def test_459_of_the_1024_leaves_are_splits():
    assert sum(TEN_PIN.is_split(PinSet(bits)) for bits in range(1024)) == 459


@pytest.mark.parametrize("name", ["7-10", "3-10", "2-7", "5-7", "4-6", "8-10", "4-6-7-10"])
def test_an_empty_column_between_pins_is_a_split(name):
    assert TEN_PIN.is_split(leave(name))


@pytest.mark.parametrize("name", ["2-3", "4-5", "5-6", "7-8", "8-9", "9-10", "4-5-8"])
def test_pins_side_by_side_with_the_pin_in_front_down_are_a_split(name):
    assert TEN_PIN.is_split(leave(name))


@pytest.mark.parametrize("name", ["2-8", "3-9", "6-10", "2-4-5-8", "6-9-10", "10"])
def test_sleepers_clusters_and_single_pins_are_not_splits(name):
    assert not TEN_PIN.is_split(leave(name))


@pytest.mark.parametrize("name", ["1-2-10", "1-2-4-10", "1-7-10"])
def test_a_washout_is_not_a_split_because_the_head_pin_stands(name):
    assert not TEN_PIN.is_split(leave(name))
