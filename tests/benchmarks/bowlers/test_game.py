import pytest

from benchmarks.bowlers.game import lanes_of, play
from games.rules import DUCKPIN, TEN_PIN
from physics import CLASSIC, PATTERNS, STARTING_LINE, Delivery

pytestmark = pytest.mark.slow


def gutter_balls(rack, ball_at_rack, balls):
    return Delivery(20, 1 + len(balls) % 2, 8.0, 0)


@pytest.mark.parametrize(("ruleset", "count"), [(TEN_PIN, 20), (DUCKPIN, 30)])
def test_a_game_is_as_long_as_its_ruleset_says(ruleset, count):
    card, balls = play(gutter_balls, CLASSIC, ruleset)
    assert (card.total, len(balls)) == (0, count)


def test_a_third_repeat_is_refused():
    with pytest.raises(ValueError, match="three times"):
        play(lambda rack, ball_at_rack, balls: STARTING_LINE, CLASSIC, TEN_PIN)


def test_nobody_is_scored_on_a_lane_that_they_practised_on():
    house = PATTERNS["house"]
    assert len({*lanes_of(house, "practice", 20), *lanes_of(house, "match", 20)}) == 40
