from hypothesis import assume, given, settings
from hypothesis import strategies as st

from games.solitaire.rules import RULES, CardRack
from games.solitaire.solver import hint
from tests.games.solitaire.rules.racks import any_order, any_rules, played_by

HIDDEN_PLACES = (11, 12, 13, 14, 16, 17, 19)


@settings(max_examples=40)
@given(any_rules, any_order, st.permutations(HIDDEN_PLACES))
def test_deals_that_differ_only_in_hidden_cards_look_the_same_and_get_the_same_hint(rules, order, places):
    swaps = dict(zip(HIDDEN_PLACES, places, strict=True))
    rack = CardRack.laid_out(rules, order)
    twin = CardRack.laid_out(rules, tuple(order[swaps.get(place, place)] for place in range(20)))
    assume(not rack.balls)
    assert rack.seen == twin.seen
    assert hint(rack.seen) == hint(twin.seen)


def mean_score(choose, rules):
    return sum(played_by(choose, rules, str(seed))[0].card.total for seed in range(4)) / 4


def test_following_the_hints_beats_taking_the_most_pins():
    def most_pins(game):
        return max(game.seen.plays(), key=lambda play: len(play.pins))

    for rules in RULES.values():
        assert mean_score(lambda game: hint(game.seen), rules) > mean_score(most_pins, rules)
