"""A log replays anywhere only if every machine, build and thread count gives the same bits."""

import pytest

from physics import ENGINE_VERSION
from tests.physics.builds import ROOT, build, fingerprint
from tests.physics.digest import brief_digests, digest
from tests.physics.samples import EVERY_PATTERN, EVERYDAY_PATTERNS, TOURNAMENT_PATTERNS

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
        "ten-pin short": "bd68c84f813d20a9 2420206cb35287ff",
        "ten-pin long": "dea1c568960e1ec8 a7cfc7948d15823c",
        "ten-pin dry": "2e2cc26f5fc6cc59 6f660344f137973a",
        "ten-pin heavy": "5d7c7e9491269c88 ce39dc9af13348f5",
        "ten-pin reverse": "ccfbc11cc9d5e5a9 4d098f4cd8b13415",
        "ten-pin badlands": "d9e067ef3b0069ec 4f02e5965cd8e310",
        "candlepin short": "2c97669a9991dbfa 0d83b376f4df5331",
        "candlepin long": "2a0c096f4c5c450f 287f085050a374ae",
        "candlepin dry": "bacb07e2df64fcde 25f9cdbe6e5f0e3b",
        "candlepin heavy": "9ad57f7f4ce72e78 7d6cdd1c8026283c",
        "candlepin reverse": "46cb566c8be40e10 bc85fc4a8bcc5f42",
        "candlepin badlands": "0cc7078edcc3d335 5a5e74e8b7f93e0c",
        "duckpin short": "7b086cdf98b7cc45 4314c2963057e762",
        "duckpin long": "49a1bb7609b96577 07e1f402127aa995",
        "duckpin dry": "504cabc2c38b76de 7a8ff5c0f8558c8c",
        "duckpin heavy": "70aa9434daa498bd df74c4b231774f6a",
        "duckpin reverse": "1617a8883e5a7e57 158b0a45169891e4",
        "duckpin badlands": "e1a4e647d5b10653 41823e007468207d",
    },
}


@pytest.mark.parametrize("threads", [1, 4])
@pytest.mark.parametrize("name", EVERYDAY_PATTERNS)
def test_thousands_of_deliveries_give_the_pinned_digest(name, threads):
    assert digest(EVERY_PATTERN[name], threads) == PINNED[ENGINE_VERSION][name]


@pytest.mark.parametrize("name", TOURNAMENT_PATTERNS)
def test_a_tournament_pattern_gives_each_hand_its_pinned_digest(name):
    assert brief_digests(EVERY_PATTERN[name]) == PINNED[ENGINE_VERSION][name]


@pytest.mark.slow
def test_an_unoptimised_build_agrees_with_the_release_build(tmp_path):
    build(tmp_path, "-O0", "-DAS_ON_OTHER_MACHINES")
    assert fingerprint(tmp_path) == fingerprint(ROOT)
