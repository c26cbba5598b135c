import pickle
from math import inf, nan

import numpy as np
import pytest

from physics import STARTING_LINE, BadDelivery, Delivery, arrivals, simulate_many

NOT_NUMBERS = [nan, inf, -inf, True, "8", None, 8j, 10**400]
BAD_SETTINGS = [
    *[("stance", value) for value in (0.5, 39.5, 20.25, -21, 1e308)],
    *[("target", value) for value in (0, 40, 10.1)],
    *[("speed", value) for value in (4.9, 9.6, 8.05, 8.000001, 1e308)],
    *[("hook", value) for value in (-2, 102, 71, 72.5, False)],
    *[(field, value) for field in ("stance", "target", "speed", "hook") for value in NOT_NUMBERS],
]
each_bad_setting = pytest.mark.parametrize(("field", "value"), BAD_SETTINGS, ids=lambda value: str(value)[:9])


@each_bad_setting
def test_a_bad_setting_is_refused_by_name(field, value):
    with pytest.raises(BadDelivery, match=f"^The {field} must be") as refusal:
        Delivery(**STARTING_LINE.as_json() | {field: value})
    assert refusal.value.field == field


@each_bad_setting
def test_a_batch_refuses_the_same_setting_by_row_and_name(field, value):
    bad_row = list((STARTING_LINE.as_json() | {field: value}).values())
    with pytest.raises(BadDelivery, match=f"^Row 1: The {field} must be") as refusal:
        simulate_many([STARTING_LINE.row, bad_row])
    assert (refusal.value.row, refusal.value.field) == (1, field)


@pytest.mark.parametrize("bowl", [simulate_many, arrivals])
@pytest.mark.parametrize("speed", [nan, inf, 8.05, 9.6])
def test_a_long_array_is_refused_at_its_first_bad_row(bowl, speed):
    rows = np.tile([1.0, 39, 8, 0], (20_000, 1))
    rows[17_000, 2], rows[17_001, 0] = speed, 0
    with pytest.raises(BadDelivery, match=r"^Row 17000: The speed"):
        bowl(rows)


@pytest.mark.parametrize(
    "rows", [[21, 10, 8, 72], [[21, 10, 8]], [[21, 10, 8, 72], [21]], np.ones((2, 2, 4)), "strike", None]
)
def test_a_batch_of_another_shape_is_refused(rows):
    with pytest.raises(ValueError, match="rows of stance, target, speed and hook"):
        simulate_many(rows)


def test_a_refusal_says_what_is_allowed():
    with pytest.raises(BadDelivery) as refusal:
        Delivery(21, 10, 12, 72)
    assert str(refusal.value) == "The speed must be a number from 5 to 9.5, in steps of 0.1."


def test_a_refusal_survives_the_trip_from_a_worker_process():
    with pytest.raises(BadDelivery) as refusal:
        Delivery(21, 10, 8, 71)
    assert pickle.loads(pickle.dumps(refusal.value)).field == "hook"


def test_the_ends_of_each_range_are_allowed():
    assert Delivery(1, 1, 5, 0).notches == (2, 2, 50, 0)
    assert Delivery(39, 39, 9.5, 100).notches == (78, 78, 95, 50)


def test_every_speed_reads_back_as_it_is_written():
    for tenths in range(50, 96):
        assert Delivery.from_notches(42, 20, tenths, 36).speed == float(f"{tenths // 10}.{tenths % 10}")


@pytest.mark.parametrize("half_boards", [1, 79, 42.5, nan, True, "42"])
def test_notches_are_held_to_the_same_rule(half_boards):
    with pytest.raises(BadDelivery, match="stance"):
        Delivery.from_notches(half_boards, 20, 80, 36)


def test_deliveries_on_the_same_notches_are_the_same():
    assert 8.3 - 0.2 != 8.1
    assert len({Delivery(21, 10, 8.1, 72), Delivery(21.0, np.int64(10), 8.3 - 0.2, 72.0)}) == 1
    assert np.array_equal(arrivals([[21, 10, 8.3 - 0.2, 72]]), arrivals([[21, 10, 8.1, 72]]))


def test_a_delivery_is_written_with_a_whole_hook():
    assert repr(STARTING_LINE.as_json()) == "{'stance': 21.0, 'target': 10.0, 'speed': 8.0, 'hook': 72}"
