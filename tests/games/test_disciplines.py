import pytest

from games.disciplines import DISCIPLINES
from physics import FULL_RACK, simulate

every_discipline = pytest.mark.parametrize("discipline", DISCIPLINES.values(), ids=list(DISCIPLINES))


def test_tables_play_every_ruleset_but_five_pin_each_with_its_kit():
    assert {name: discipline.kit.name for name, discipline in DISCIPLINES.items()} == {
        "ten-pin": "ten-pin",
        "candlepin": "candlepin",
        "duckpin": "duckpin",
        "no-tap": "ten-pin",
        "world": "ten-pin",
    }


@every_discipline
def test_a_kit_leaves_wood_just_when_its_ruleset_says_so(discipline):
    kit = discipline.kit
    outcome = simulate(kit.starting_line, FULL_RACK, kit.patterns["classic"].typical)
    assert bool(outcome.rack.wood) == discipline.ruleset.dead_wood_stays


@every_discipline
def test_a_lane_that_never_wears_is_never_rated(discipline):
    assert discipline.rated_lanes <= {name for name, lane in discipline.kit.patterns.items() if lane.wears}
