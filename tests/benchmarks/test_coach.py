from random import Random
from statistics import fmean

import pytest

from benchmarks import coach
from benchmarks.coach import EVERY_LEAVE, a_straight_ball_makes, as_told, balls_to_make, in_games
from games.coaching import Advice
from games.tables.game_state import GameState
from physics import KITS, Delivery, Rack
from tests.physics.samples import EVERYDAY, TOURNAMENT_LANES

pytestmark = pytest.mark.slow

LANES = [(kit, kit.patterns[lane]) for kit in KITS.values() for lane in EVERYDAY]
on_every_lane = pytest.mark.parametrize(("kit", "pattern"), LANES, ids=lambda each: each.name)


def test_the_benchmarks_bowler_does_what_the_words_say():
    words = "move your stance 1.5 boards right (to 19.5), set your speed to 9.0 m/s and take the hook off."
    assert as_told(words, Delivery(21, 10, 8.0, 72)) == Delivery(19.5, 10, 9.0, 0)


@on_every_lane
def test_following_the_coach_makes_any_leave_that_a_straight_ball_can(kit, pattern):
    leaves = Random(f"{kit.name} {pattern.name}").sample(EVERY_LEAVE, 3)
    for rack in (Rack.of(*pins) for pins in [(4, 9), (1, 2, 4, 10), *leaves]):
        assert balls_to_make(kit, rack, pattern.typical) or not a_straight_ball_makes(rack, pattern.typical)


@on_every_lane
def test_following_the_first_ball_advice_does_no_worse_than_standing_still(kit, pattern):
    first_ball, *_ = in_games(kit, pattern, games=6)
    assert first_ball.holds, first_ball


@pytest.mark.parametrize("lane", TOURNAMENT_LANES)
def test_the_coach_helps_on_a_tournament_pattern(lane):
    kit = KITS["ten-pin"]
    pattern = kit.patterns[lane]
    assert balls_to_make(kit, Rack.of(1, 2, 4, 10), pattern.typical)
    first_ball = next(in_games(kit, pattern, games=4))
    assert first_ball.holds, first_ball


def test_the_coach_keeps_up_with_oil_that_undoes_part_of_each_move():
    kit = KITS["ten-pin"]
    heavy = kit.patterns["heavy"]
    games = [coach.bowl_game(kit, heavy, heavy.lay("coach", seat), follows=True) for seat in range(6)]
    # A ball that is kept in the pocket takes nine or ten.
    assert fmean(game.first_ball_pins for game in games) > 9


def test_a_coach_who_points_at_the_gutter_misses_both_targets(monkeypatch):
    def into_the_gutter(ball, _):
        return Advice(Delivery(21 if ball.delivery.stance == 20 else 20, 1, 8.0, 0), clears=True)

    monkeypatch.setattr(coach, "advice_in_game", into_the_gutter)
    monkeypatch.setattr(coach, "advice_in_practice", into_the_gutter)
    monkeypatch.setattr(coach, "EVERY_LEAVE", [(5,), (10,)])
    kit = KITS["ten-pin"]
    assert coach.in_practice(kit, kit.patterns["house"]).holds is False
    assert next(in_games(kit, kit.patterns["house"], games=3)).holds is False


def test_the_benchmarks_bowler_obeys_the_repeat_rule(monkeypatch):
    lines, bowl = [], GameState.simulate
    monkeypatch.setattr(GameState, "simulate", lambda play, line: lines.append(line) or bowl(play, line))
    kit = KITS["ten-pin"]
    classic = kit.patterns["classic"]
    coach.bowl_game(kit, classic, classic.typical, follows=False)
    assert lines[:3] == [kit.starting_line, kit.starting_line, Delivery(21, 10, 8.1, 72)]
