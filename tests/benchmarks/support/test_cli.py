from argparse import ArgumentTypeError

import pytest

from benchmarks.support.cli import game_count


@pytest.mark.parametrize("text", ["0", "-3", "many"])
def test_a_benchmark_needs_a_game(text):
    with pytest.raises(ArgumentTypeError):
        game_count(text)
