import pytest

from games.releases import starting_line
from physics import KITS, PATTERNS, simulate
from tests.physics.samples import TOURNAMENT_LANES

TEN_PIN = KITS["ten-pin"]


@pytest.mark.parametrize("lane", TOURNAMENT_LANES)
@pytest.mark.parametrize("by_hand", [False, True])
def test_a_patterns_starting_lines_strike_from_the_pocket_of_its_typical_lane(lane, by_hand):
    pattern = PATTERNS[lane]
    outcome = simulate(starting_line(TEN_PIN, pattern, by_hand=by_hand), lane=pattern.typical)
    assert 16.5 <= outcome.arrival.board <= 18.5
    assert not outcome.standing


@pytest.mark.parametrize("lane", PATTERNS)
@pytest.mark.parametrize("kit", [KITS["candlepin"], KITS["duckpin"]], ids=lambda kit: kit.name)
def test_a_small_balls_one_line_arrives_in_the_same_place_on_any_oil(kit, lane):
    pattern = kit.patterns[lane]
    here = simulate(starting_line(kit, pattern, by_hand=False), lane=pattern.typical)
    on_classic = simulate(kit.starting_line, lane=kit.patterns["classic"].typical)
    assert here.arrival.board == pytest.approx(on_classic.arrival.board, abs=0.01)
