from functools import reduce
from random import Random

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from games.solitaire.rules import END_BALL, RULES, CardRack
from games.solitaire.solver import best_lines, best_of
from tests.games.solitaire.rules.racks import any_order, any_rules, played_by, rack_of


def every_outcome(rack):
    if rack.is_over:
        return {rack.pinfall}
    return set().union(*(every_outcome(rack.after(move)) for move in [*rack.seen.plays(), END_BALL]))


@settings(max_examples=80)
@given(any_rules, any_order, st.sampled_from([1, 2, 2]), st.integers().map(Random))
def test_the_solver_agrees_with_brute_force_on_small_positions(rules, order, balls, luck):
    rack = CardRack.laid_out(rules, order, balls)
    while len(rack.seen.standing) > 6 and not rack.is_over:
        rack = rack.after(luck.choice(rack.seen.plays()))
    assume(not rack.is_over)
    best = best_of(rack)
    assert best.balls == max(every_outcome(rack), key=lambda pinfall: (sum(pinfall), pinfall[0]))
    assert reduce(CardRack.after, best.moves, rack).pinfall == best.balls
    assert len(best.positions) == len(best.moves) + 1


def test_it_finds_the_strike_when_each_card_matches_the_next_pin():
    assert best_of(rack_of("1 2 3 4 5 | 6 7 8 | 9 10")).balls == (10,)


def test_the_rack_of_a_last_fill_ball_is_solved_for_one_ball():
    def choose(game):
        return best_of(game.rack).moves[0] if game.frame == 10 else END_BALL

    games = (played_by(choose, RULES["sackson"], str(seed))[0] for seed in range(30))
    game = next(game for game in games if len(game.racks[-1].balls) == 1 and game.racks[-1].balls < (10,))
    assert best_lines(game)[-1].balls == game.racks[-1].balls
