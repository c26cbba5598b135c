import pytest

from games.rules import TEN_PIN, PinSet


def leave(name):
    return PinSet.of(*map(int, name.split("-")))


def is_split_by_the_book(pins):
    columns = [bool(pins & column) for column in ({7}, {4}, {2, 8}, {1, 5}, {3, 9}, {6}, {10})]
    gap = any(any(columns[:at]) and not columns[at] and any(columns[at:]) for at in range(7))
    in_front = {(2, 3): 1, (4, 5): 2, (5, 6): 3, (7, 8): 4, (8, 9): 5, (9, 10): 6}
    side_by_side = any(pins >= set(pair) and front not in pins for pair, front in in_front.items())
    return 1 not in pins and (gap or side_by_side)


def test_every_leave_is_judged_as_the_rule_says():
    for pins in map(PinSet, range(1024)):
        assert TEN_PIN.is_split(pins) == is_split_by_the_book(set(pins)), pins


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
