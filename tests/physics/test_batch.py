"""Many deliveries, on many threads."""

import threading

import numpy as np
import pytest

from benchmarks.engine.deliveries import EVERY_DELIVERY, scattered
from physics import BadDelivery, simulate_many


def test_a_sweep_comes_back_to_its_start_only_after_every_delivery():
    assert EVERY_DELIVERY == 77 * 77 * 46 * 51
    for factor in (2, 3, 7, 11, 17, 23):
        assert not np.array_equal(scattered(1, first=EVERY_DELIVERY // factor), scattered(1))
    assert np.array_equal(scattered(1, first=EVERY_DELIVERY), scattered(1))


@pytest.mark.parametrize("threads", [1, 2, 5])
def test_the_first_bad_row_is_named_however_many_threads_there_are(threads):
    rows, running = scattered(30_000), threading.active_count()
    rows[9_000::1_000, 3] = 71
    with pytest.raises(BadDelivery, match=r"^Row 9000: The hook"):
        simulate_many(rows, threads=threads)
    assert threading.active_count() <= running


@pytest.mark.parametrize("threads", [0, -1])
def test_a_batch_needs_a_thread(threads):
    with pytest.raises(ValueError, match="at least one thread"):
        simulate_many(scattered(1), threads=threads)


def test_a_long_list_leaves_what_the_same_array_does():
    rows = scattered(9_000)
    assert np.array_equal(simulate_many(rows.tolist()), simulate_many(rows))
