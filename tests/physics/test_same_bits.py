"""A log replays anywhere only if every machine, build and thread count gives the same bits."""

import pytest

from physics import ENGINE_VERSION
from tests.physics.builds import ROOT, build, fingerprint
from tests.physics.digest import digest
from tests.physics.samples import EVERY_PATTERN

# If one changes, so do games already bowled: raise ENGINE_VERSION, and pin the new ones under it.
PINNED = {
    1: {
        "ten-pin classic": "b4e9cc55a31b0f81",
        "ten-pin house": "53b87f53d221661d",
        "ten-pin sport": "8073fc701ba6177a",
        "candlepin classic": "c09b8152a6546c06",
        "candlepin house": "efe3d21daf05f00d",
        "candlepin sport": "8b27f4a22c478b8a",
        "duckpin classic": "0dbca3736fab9b5e",
        "duckpin house": "d1fb6b67fd92b256",
        "duckpin sport": "5759e58cd411eddc",
    },
}


@pytest.mark.parametrize("threads", [1, 4])
@pytest.mark.parametrize("name", EVERY_PATTERN)
def test_thousands_of_deliveries_give_the_pinned_digest(name, threads):
    assert digest(EVERY_PATTERN[name], threads) == PINNED[ENGINE_VERSION][name]


def test_an_unoptimised_build_agrees_with_the_release_build(tmp_path):
    build(tmp_path, "-O0", "-DAS_ON_OTHER_MACHINES")
    assert fingerprint(tmp_path) == fingerprint(ROOT)
