from dataclasses import replace
from statistics import mean

import pytest

from benchmarks.bots import scores_of
from games.bots import LEVELS, Sighting, best_line, choose
from games.disciplines import DISCIPLINES
from games.rules import TEN_PIN
from physics import FULL_RACK, PATTERNS, STARTING_LINE, Delivery, Rack, simulate
from tests.physics.samples import EVERYDAY, TOURNAMENT_LANES

pytestmark = pytest.mark.slow

UNWORN = PATTERNS["classic"]
LUCKS = [f"luck {number}" for number in range(200)]
every_level = pytest.mark.parametrize("level", LEVELS.values(), ids=lambda level: level.name)


def error_in_notches(level, luck):
    meant, bowled = (
        best_line(level.wobble_on(UNWORN), FULL_RACK, UNWORN),
        choose(level, FULL_RACK, UNWORN, [], luck),
    )
    return tuple(actual - intended for actual, intended in zip(bowled.notches, meant.notches, strict=True))


@every_level
@pytest.mark.parametrize("lane", EVERYDAY)
def test_a_level_bowls_near_its_average(level, lane):
    # A game varies by up to 30 pins, so the mean of 40 by under 5.
    assert scores_of(level, PATTERNS[lane], TEN_PIN, games=40).mean == pytest.approx(
        level.average_at(TEN_PIN), abs=14
    )


@pytest.mark.parametrize("lane", TOURNAMENT_LANES)
def test_the_levels_together_bowl_near_their_averages_on_a_tournament_pattern(lane):
    # The mean of 15 games varies by under 8 pins.
    means = [scores_of(level, PATTERNS[lane], TEN_PIN, games=3).mean for level in LEVELS.values()]
    assert mean(means) == pytest.approx(160, abs=18)


@pytest.mark.parametrize(
    ("name", "games"), [("candlepin", 4), ("duckpin", 12), ("no-tap", 20), ("world", 20)]
)
@pytest.mark.parametrize("number", [1, 5])
def test_the_wildest_and_the_best_bowl_near_their_averages_at_the_other_games(name, games, number):
    level, ruleset, house = LEVELS[number], DISCIPLINES[name].ruleset, DISCIPLINES[name].kit.patterns["house"]
    assert scores_of(level, house, ruleset, games).mean == pytest.approx(level.average_at(ruleset), abs=20)


def test_each_level_is_steadier_than_the_last_on_every_lane_of_every_discipline():
    for discipline in DISCIPLINES.values():
        for pattern in discipline.kit.patterns.values():
            reaches = [
                each.wobble_on(pattern, discipline.ruleset).reach_centinotches for each in LEVELS.values()
            ]
            assert reaches == sorted(set(reaches), reverse=True)


@pytest.mark.parametrize(
    ("luck", "error"),
    [("strike", (0, 0, 1, 0)), ("spare", (-1, 1, 0, 0)), ("split", (0, 1, 0, 0)), ("gutter", (-1, 0, -1, 0))],
)
def test_the_error_is_the_same_on_every_platform(luck, error):
    # At a reach of two notches the odds of -1, 0 and 1 are 562, 1000 and 562 for stance, target and speed.
    # The errors are worked from those odds and `sha256sum` of the luck, modulo 2124 cubed.
    level = replace(LEVELS[5], reach_centinotches={("ten-pin", "classic"): 200})
    assert error_in_notches(level, luck) == error


def test_the_choice_on_a_worn_lane_is_the_same_on_every_platform():
    house, level = PATTERNS["house"], replace(LEVELS[5], reach_centinotches={("ten-pin", "house"): 200})
    lane, seen = house.lay("key", seat=0), []
    for ball in [STARTING_LINE, replace(STARTING_LINE, hook=70)] * 4:
        outcome = simulate(ball, lane=lane)
        lane = outcome.lane
        seen.append(Sighting(ball, outcome.arrival))
    # The bot moves from stance 21.5 and target 9 to 22.5 and 8.5, and errs as "spare" does above.
    assert choose(level, FULL_RACK, house, seen, "spare") == Delivery(22, 9, 8.0, 84)


@every_level
def test_errors_fall_on_both_sides_of_the_line_and_within_reach(level):
    stances, targets, speeds, hooks = zip(*(error_in_notches(level, luck) for luck in LUCKS), strict=True)
    reach = level.wobble_on(UNWORN).reach_centinotches / 100
    assert set(stances) == set(speeds) == {-1, 0, 1}
    assert set(hooks) == {0}
    assert -reach < min(targets) < 0 < max(targets) < reach
    assert abs(mean(targets)) < reach / 10


def test_a_bot_never_bowls_one_delivery_three_times_running():
    for luck in LUCKS[:50]:
        ball = choose(LEVELS[5], FULL_RACK, UNWORN, [], luck)
        seen = Sighting(ball, arrival=None)
        assert choose(LEVELS[5], FULL_RACK, UNWORN, [seen], luck) == ball
        assert choose(LEVELS[5], FULL_RACK, UNWORN, [seen, seen], luck) != ball


def test_the_wildest_error_stops_at_the_edge_of_the_lane():
    wild = replace(LEVELS[1], reach_centinotches={("ten-pin", "classic"): 8000})
    targets = [choose(wild, Rack.of(10), UNWORN, [], luck).target for luck in LUCKS[:100]]
    assert (min(targets), max(targets)) == (1, 39)
