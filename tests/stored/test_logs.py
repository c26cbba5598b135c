"""Logs that released versions wrote. They are never edited, and must always verify."""

import json
from itertools import product
from pathlib import Path

import pytest

from bowling_site.cli.verify_rolls import verify_rolls
from games.disciplines import DISCIPLINES
from physics import PATTERNS
from tests.physics.samples import EVERYDAY

LOGS = sorted(Path(__file__).parent.glob("*/logs/*.json"))


@pytest.mark.parametrize("log", LOGS, ids=lambda log: f"{log.parts[-3]}-{log.stem}")
def test_a_stored_log_still_verifies(log):
    assert verify_rolls([str(log)]) == 0


def test_there_is_one_on_each_lane_of_each_ruleset_on_the_everyday_ones_and_of_each_solitaire():
    logs = [json.loads(log.read_text()) for log in LOGS]
    games = {(log["ruleset"], log["lane"]) for log in logs if "lane" in log}
    assert {lane for _, lane in games} == set(PATTERNS)
    assert games >= {*product(DISCIPLINES, EVERYDAY)}
    assert {log["rules"] for log in logs if "rules" in log} == {"sackson", "pile-by-pile"}


def test_a_lane_is_laid_as_the_manuals_example_says():
    manual = (Path(__file__).parents[2] / "docs/log-format.md").read_text()
    lane = PATTERNS["house"].lay("turkey", seat=0)
    for figure in (lane.grip.oil_ends_m, lane.wear.share, lane.grip.tilt_m_s2):
        assert f"| {figure!r} |" in manual
