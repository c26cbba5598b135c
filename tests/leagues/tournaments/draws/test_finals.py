"""Draws worked out by hand. An entry's number is its seed."""

import pytest

from leagues.tournaments.draws.finals import Format, Slot, make_draw
from leagues.tournaments.draws.finishes import finishing_places
from leagues.tournaments.draws.matches import Verdict


def draw(finals, size, results=(), withdrawn=(), in_play=()):
    """Each result is a winner and a loser."""

    def judge(_slot, higher, lower):
        winner = next((pair[0] for pair in results if {*pair} == {higher, lower}), None)
        return Verdict(1, winner, is_in_play=higher in in_play)

    return make_draw(Format(finals), range(1, size + 1), judge, withdrawn)


def shown(finals):
    return [(match.entries, match.state.value, match.winner) for match in finals.matches]


def test_a_stepladder_of_five_starts_with_fifth_against_fourth():
    ladder = draw("stepladder", 5)
    assert shown(ladder) == [((4, 5), "ready", None), *(((seed,), "waiting", None) for seed in (3, 2, 1))]
    assert (ladder.rounds, ladder.is_over, ladder.match_ahead_of(2).slot) == (4, False, Slot(3))


def test_the_fifth_seed_can_climb_the_whole_ladder():
    ladder = draw("stepladder", 5, [(5, 4), (5, 3), (5, 2), (5, 1)])
    assert (ladder.is_over, ladder.match_ahead_of(5)) == (True, None)
    assert finishing_places(range(1, 8), ladder) == {5: 1, 1: 2, 2: 3, 3: 4, 4: 5, 6: 6, 7: 7}


def test_in_a_bracket_of_six_the_top_two_have_byes():
    assert shown(draw("bracket", 6, [(6, 3)])) == [
        ((1,), "bye", 1),
        ((4, 5), "ready", None),
        ((2,), "bye", 2),
        ((3, 6), "decided", 6),
        ((1,), "waiting", None),
        ((2, 6), "ready", None),
        ((), "waiting", None),
    ]


def test_those_who_go_out_in_one_round_share_a_place():
    bracket = draw("bracket", 6, [(6, 3), (4, 5), (4, 1), (2, 6), (4, 2)])
    places = finishing_places(range(1, 8), bracket)
    assert list(places.items()) == [(4, 1), (2, 2), (1, 3), (6, 3), (3, 5), (5, 5), (7, 7)]


@pytest.mark.parametrize(("finals", "size"), [("none", 0), ("stepladder", 1), ("bracket", 1), ("bracket", 0)])
def test_with_fewer_than_two_finalists_qualifying_gives_the_places(finals, size):
    empty = draw(finals, size)
    assert (empty.matches, empty.rounds, empty.is_over) == ((), 0, True)
    assert finishing_places([1, 2, 3], empty) == {1: 1, 2: 2, 3: 3}


def test_somebody_who_withdraws_keeps_their_win_and_gives_up_their_next_match():
    assert shown(draw("stepladder", 3, [(3, 2)], withdrawn=[3])) == [
        ((2, 3), "decided", 3),
        ((1, 3), "walkover", 1),
    ]


def test_a_running_game_ends_before_a_withdrawal_counts():
    assert shown(draw("stepladder", 2, withdrawn=[2], in_play=[1])) == [((1, 2), "in_play", None)]


def test_a_bye_stands_when_its_winner_withdraws_later():
    results = [(4, 5), (1, 4), (2, 3)]
    assert shown(draw("bracket", 5, results, withdrawn=[1]))[-3:] == [
        ((1, 4), "decided", 1),
        ((2, 3), "decided", 2),
        ((1, 2), "walkover", 2),
    ]


@pytest.mark.parametrize("withdrawn", [[2, 3], [3, 2]])
def test_of_two_who_have_withdrawn_the_later_had_won_by_walkover(withdrawn):
    ladder = draw("stepladder", 3, withdrawn=withdrawn)
    assert [match.winner for match in ladder.matches] == [withdrawn[1], 1]


def test_if_both_finalists_withdraw_whoever_went_furthest_of_the_rest_wins():
    ladder = draw("stepladder", 4, [(4, 3), (2, 4)], withdrawn=[1, 2])
    assert finishing_places([1, 2, 3, 4], ladder, {1, 2}) == {4: 1, 2: 2, 1: 3, 3: 4}


def test_if_everybody_withdraws_nobody_has_a_place():
    assert finishing_places([1, 2], draw("bracket", 2, withdrawn=[1, 2]), {1, 2}) == {}
