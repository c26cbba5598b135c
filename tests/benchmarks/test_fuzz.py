from dataclasses import replace
from itertools import islice

import pytest

from benchmarks.fuzz import feed, spoilt_samples
from benchmarks.fuzzing.readers import READERS

pytestmark = pytest.mark.slow

# Each workbook is opened by a process of its own.
TRIES = {"notation": 300, "table-log": 100, "solitaire-log": 100, "csv": 60, "workbook": 8}


@pytest.mark.parametrize("reader", READERS, ids=lambda reader: reader.name)
def test_a_reader_takes_its_good_samples_and_gives_only_its_own_errors_for_spoilt_ones(reader):
    samples = reader.samples()
    assert feed(reader, samples).read == len(samples) > 0
    spoilt = feed(reader, islice(spoilt_samples(reader, seed=1), TRIES[reader.name]))
    assert spoilt.crashes == []
    assert spoilt.refused > 0


def test_an_error_that_is_not_the_readers_own_is_a_crash():
    (crash,) = feed(replace(READERS[0], read=int), [b"7", b"X"]).crashes
    assert "input 2" in crash
