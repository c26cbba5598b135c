import pytest

from games.rules import barred


@pytest.mark.parametrize("bowled", ["aa", "baa"])
def test_a_delivery_bowled_twice_running_is_barred(bowled):
    assert barred(bowled) == "a"


@pytest.mark.parametrize("bowled", ["", "a", "ab", "aba", "aab"])
def test_nothing_else_is_barred(bowled):
    assert barred(bowled) is None
