"""A log replays anywhere only if every machine, build and thread count gives the same bits."""

import pytest

from physics import ENGINE_VERSION, PATTERNS
from tests.physics.builds import ROOT, build, fingerprint
from tests.physics.digest import digest

# If one changes, so do games already bowled: raise ENGINE_VERSION, and pin the new ones under it.
PINNED = {
    1: {"classic": "b4e9cc55a31b0f81", "house": "53b87f53d221661d", "sport": "8073fc701ba6177a"},
}


@pytest.mark.parametrize("threads", [1, 4])
@pytest.mark.parametrize("name", PATTERNS)
def test_thousands_of_deliveries_give_the_pinned_digest(name, threads):
    assert digest(PATTERNS[name], threads) == PINNED[ENGINE_VERSION][name]


def test_an_unoptimised_build_agrees_with_the_release_build(tmp_path):
    build(tmp_path, "-O0")
    assert fingerprint(tmp_path) == fingerprint(ROOT)
