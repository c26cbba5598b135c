from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.solitaire.rules import END_BALL, RULES, IllegalMove, start
from games.solitaire.solver import best_of
from tests.games.solitaire.rules.racks import any_move, any_rules, played_by

SACKSON = RULES["sackson"]


def test_a_seed_deals_in_the_order_that_sha256sum_and_sort_give():
    rack = start(SACKSON, "turkey").rack
    cards = [*rack.pins, *(card for pile in rack.piles for card in pile)]
    assert " ".join(f"{value}{suit[0]}" for value, suit in cards) == (
        "2h 5s 5h 2s 8h 4s 7s 9h 8s 6h 9s 3s 1s 3h 6s 4h 1h 10s 7h 10h"
    )


@settings(max_examples=25)
@given(any_rules, st.text("abc123"), st.integers().map(Random))
def test_every_game_ends_with_its_balls_on_the_card(rules, seed, luck):
    game = start(rules, seed)
    # A rack lasts for ten plays and two ends of a ball at most, and a game for twelve racks.
    for _ in range(12 * 12):
        if not game.is_finished:
            game = game.after(any_move(game.seen, luck))
    assert game.card.is_complete
    assert [box.points for box in game.card.boxes] == [pins for rack in game.racks for pins in rack.balls]


def test_a_finished_game_takes_no_more_moves():
    game, _ = played_by(lambda _: END_BALL, SACKSON, "gutter")
    assert (game.card.total, game.frame, game.ball, game.seen.plays()) == (0, 10, 2, ())
    with pytest.raises(IllegalMove, match="last ball"):
        game.after(END_BALL)


def test_a_deal_does_not_depend_on_how_earlier_racks_were_played():
    def fifth_rack(choose):
        game = start(SACKSON, "turkey")
        while game.frame < 5:
            game = game.after(choose(game))
        return game.rack

    assert fifth_rack(lambda _: END_BALL) == fifth_rack(lambda game: game.seen.plays()[0])


def test_a_mark_in_the_tenth_frame_earns_fresh_racks_for_three_balls_in_all():
    def choose(game):
        return best_of(game.rack).moves[0] if game.frame == 10 else END_BALL

    tenths = [played_by(choose, SACKSON, str(seed))[0].racks[9:] for seed in range(30)]
    shapes = {tuple(len(rack.balls) for rack in tenth) for tenth in tenths if sum(tenth[0].balls) == 10}
    assert shapes == {(2, 1), (1, 2), (1, 1, 1)}


@settings(max_examples=10)
@given(any_rules, st.text("abc123"), st.integers().map(Random))
def test_a_move_that_shows_a_new_card_raises_the_shown_count(rules, seed, luck):
    game = start(rules, seed)
    while not game.is_finished:
        before, game = game, game.after(any_move(game.seen, luck))
        if (len(game.racks), game.seen.shown) != (len(before.racks), before.seen.shown):
            assert game.shown_count > before.shown_count
