from dataclasses import replace
from itertools import repeat

import pytest

from benchmarks.bowlers.pools import BY_HAND, BY_SLIDERS, TUNING_SEED, PooledGame, bowl_pool
from benchmarks.tour import chance_at, findings, wins_attempt
from leagues.tournaments.tour.stops import STOPS

pytestmark = pytest.mark.slow

DUEL = replace(STOPS[1], games=1, finalists=2, field_by_hand=(1,))


def scoring(*games):
    return iter(PooledGame(*game) for game in games)


def test_missing_the_cut_loses_whatever_would_have_followed():
    bots = [repeat(PooledGame(150, 5)), repeat(PooledGame(140, 5))]
    assert not wins_attempt(DUEL, [scoring((139, 5), (300, 10)), *bots])
    assert wins_attempt(DUEL, [scoring((141, 5), (151, 5)), *bots])


def test_a_tied_match_goes_to_first_balls_until_they_differ():
    bot = repeat(PooledGame(150, 8))
    assert wins_attempt(DUEL, [scoring((100, 0), (150, 0), (0, 8), (0, 9)), bot])
    assert not wins_attempt(DUEL, [scoring((200, 0), (150, 10), (300, 7)), bot])


def test_one_of_two_equal_bowlers_wins_half_the_time():
    pool = [PooledGame(total, total % 11) for total in range(160)]
    chance = chance_at(DUEL, "first time", lambda _bowler, _lane: pool, attempts=800)
    assert abs(chance.mean - 0.5) < 0.06
    assert 0 < chance.error < 0.03


def test_a_tour_that_anybody_wins_misses_its_targets():
    def pools(bowler, _lane):
        return [PooledGame(100 + n if isinstance(bowler, int) else 300, n % 11) for n in range(32)]

    verdicts = [finding.holds for finding in findings(pools, attempts=8) if finding.holds is not None]
    # Only the best hand is meant to win the last stop.
    assert verdicts.count(True) == 1


def test_every_bowler_can_fill_a_pool():
    for bowler in (1, *BY_HAND, *BY_SLIDERS):
        (game,) = bowl_pool(bowler, "house", games=1, seed=1)
        assert game.first_ball <= min(10, game.total)


def test_each_seed_has_games_of_its_own_and_repeats_them():
    tuning, fresh, again = (bowl_pool(1, "house", games=2, seed=seed) for seed in (TUNING_SEED, 1, 1))
    assert tuning != fresh == again
