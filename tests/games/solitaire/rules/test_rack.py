from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.rules import PinSet
from games.solitaire.rules import DECK, END_BALL, CardPlay, CardRack, IllegalMove, move_from_json
from games.solitaire.rules.triangle import touch
from tests.games.solitaire.rules.racks import any_move, any_order, any_rules, play, rack_of, tops

PILES = "1 2 3 4 6 | 5 8 9 | 7 10"


def refusal(rack, move):
    with pytest.raises(IllegalMove) as refused:
        rack.after(move)
    return refused.value.code, str(refused.value)


def test_the_rack_has_eighteen_pairs_of_neighbours():
    pairs = [PinSet.of(*pair) for pair in combinations(range(1, 11), 2)]
    assert " ".join(str(pair) for pair in pairs if touch(pair.bits)) == (
        "1-2 1-3 2-3 2-4 2-5 3-5 3-6 4-5 4-7 4-8 5-6 5-8 5-9 6-9 6-10 7-8 8-9 9-10"
    )


def test_a_play_takes_its_pins_and_turns_up_the_next_card():
    rack = rack_of(PILES).after(play(1, 5, 6))
    assert list(rack.seen.standing) == [1, 2, 3, 4, 7, 8, 9, 10]
    assert tops(rack) == [(2, 4), (5, 3), (7, 2)]
    assert rack.turned_up == 14


def test_a_ten_takes_a_chain_of_pins_that_adds_up_to_ten():
    assert play(1, 1, 3, 6) in rack_of("10 2 3 4 6 | 5 8 9 | 7 1").seen.plays()


@pytest.mark.parametrize(
    ("move", "code", "words"),
    [
        (play(1, 2), "wrong_sum", "adds up to 2, and this card needs a sum that ends in 1"),
        (play(3, 7), "shielded_pin", "back row"),
        (play(1, 4, 7), "shielded_pin", "back row"),
        (play(2, 5), "shielded_pin", "Pin 5"),
        (play(3, 3, 4), "pins_apart", "must touch each other"),
        (play(1, 1, 2, 3, 5), "too_many_pins", "three pins at most"),
        (play(1), "no_pins", "at least one pin"),
        (play(1, 11), "no_such_pin", "1 to 10"),
        (play(0, 1), "no_such_pile", "1 to 3"),
        (play(4, 1), "no_such_pile", "1 to 3"),
    ],
)
def test_a_refused_first_play_names_its_rule(move, code, words):
    refused_code, rule = refusal(rack_of(PILES), move)
    assert refused_code == code
    assert words in rule


def test_a_fallen_pin_cannot_be_taken_again():
    assert refusal(rack_of(PILES).after(play(1, 1)), play(3, 1, 6)) == (
        "fallen_pin",
        "Pin 1 is already down.",
    )


def test_a_later_play_must_touch_the_spot_of_a_fallen_pin():
    rack = rack_of(PILES).after(play(1, 1))
    assert refusal(rack, play(2, 5))[0] == "shielded_pin"
    assert play(3, 2, 5) in rack.seen.plays()


def test_an_empty_pile_cannot_be_played():
    rack = rack_of("3 7 8 4 6 | 5 10 9 | 1 2").after(play(3, 1)).after(play(3, 2))
    assert refusal(rack, play(3, 3)) == ("empty_pile", "Pile 3 is empty.")


def test_under_sackson_the_end_of_ball_one_discards_every_top_card():
    assert tops(rack_of(PILES).after(END_BALL)) == [(2, 4), (8, 2), (10, 1)]


def test_a_ball_with_no_play_left_ends_by_itself():
    # The pins that are left are all even, and the top cards all odd.
    rack = rack_of("1 3 10 9 9 | 5 3 7 | 7 5", pins="1 2 2 4 4 6 6 8 8 10").after(play(1, 1))
    assert rack.pinfall[0] == 1


def test_pile_by_pile_takes_any_number_of_pins_touching_or_not():
    assert play(1, 1, 3, 7, 10) in rack_of(PILES, "pile-by-pile").seen.plays()


def test_pile_by_pile_shields_pin_five_until_a_neighbour_falls():
    rack = rack_of("5 1 3 4 6 | 2 8 9 | 7 10", "pile-by-pile")
    assert refusal(rack, play(1, 5, 10))[0] == "shielded_pin"
    assert play(1, 4, 5, 6) in rack.seen.plays()
    assert play(1, 5) in rack_of("2 5 3 4 6 | 1 8 9 | 7 10", "pile-by-pile").after(play(1, 2)).seen.plays()


def test_pile_by_pile_gives_each_ball_its_own_pile_and_then_the_third():
    rack = rack_of("5 6 8 4 9 | 1 2 3 | 7 10", "pile-by-pile")
    assert refusal(rack, play(2, 1))[0] == "wrong_pile"
    rack = rack.after(END_BALL)
    assert (tops(rack), rack.seen.usable_piles) == ([(None, 0), (1, 3), (7, 2)], (2,))
    assert rack.after(play(2, 1)).after(play(2, 2)).after(play(2, 3)).seen.usable_piles == (3,)


@pytest.mark.parametrize(
    "written",
    [
        None,
        "end",
        {"pile": 1},
        {"pile": True, "pins": [1]},
        *({"pile": 1, "pins": p} for p in ([0], [1, 1], ["1"])),
    ],
)
def test_what_is_not_a_move_is_refused(written):
    with pytest.raises(IllegalMove):
        move_from_json(written)


@settings(max_examples=60)
@given(any_rules, any_order, st.integers().map(Random))
def test_all_twenty_cards_are_always_accounted_for(rules, order, luck):
    rack = CardRack.laid_out(rules, order)
    while not rack.is_over:
        rack = rack.after(any_move(rack.seen, luck))
        in_piles = [card for pile in rack.piles for card in pile]
        assert sorted([*filter(None, rack.pins), *in_piles, *rack.out]) == sorted(DECK)
        assert rack.seen.shown.isdisjoint(card for pile in rack.piles for card in pile[1:])
    assert sum(rack.pinfall) == rack.pins.count(None)


@settings(max_examples=6)
@given(any_rules, any_order, st.integers().map(Random))
def test_the_listed_plays_are_just_those_that_are_allowed(rules, order, luck):
    def allowed(move):
        try:
            seen.check(move)
        except IllegalMove:
            return False
        return True

    rack = CardRack.laid_out(rules, order)
    seen = (rack if rack.is_over else rack.after(any_move(rack.seen, luck))).seen
    every_play = (CardPlay(pile, PinSet(bits)) for pile in (1, 2, 3) for bits in range(1024))
    assert set(seen.plays()) == set(filter(allowed, every_play))


def test_playing_the_last_card_of_a_pile_turns_nothing_up():
    rack = rack_of("3 7 8 4 6 | 5 10 9 | 1 2").after(play(3, 1))
    assert rack.after(play(3, 2)).turned_up == rack.turned_up
