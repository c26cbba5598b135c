from argparse import ArgumentTypeError

import pytest

from benchmarks.support.cli import positive_int


@pytest.mark.parametrize("text", ["0", "-3", "many"])
def test_a_benchmark_needs_a_game(text):
    with pytest.raises(ArgumentTypeError):
        positive_int(text)
