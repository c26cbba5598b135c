"""A card that was bowled to its end counts, whatever any seat does next."""

import pytest

from games.ratings.models import Rivalry
from tests.games.ratings.cards import NINETY, PERFECT, TWO_HUNDRED, game, resign, run_out_of_time
from tests.games.ratings.test_profile import board, record_of


@pytest.mark.parametrize("leave", [resign, run_out_of_time])
def test_a_finished_card_counts_when_the_opponent_leaves_before_the_last_ball(client, players, leave):
    ann, bob, *_ = players
    leave(game({ann: PERFECT, bob: NINETY[:-1]}).id, bob)
    won, lost = record_of(client, "ann"), record_of(client, "bob")
    assert (won["games"], won["high_game"], won["rates"]["strikes"]["made"]) == (1, 300, 12)
    assert (lost["games"], lost["high_game"]) == (0, None)
    assert [record["recent"][0]["rating_change"] for record in (won, lost)] == [105, -105]
    assert [record["recent"][0]["ended_early"] for record in (won, lost)] == [False, True]
    assert board("high_game") == [(1, "ann", 300)]
    assert [player.seats.with_whole_card().count() for player in (ann, bob)] == [1, 0]


def test_resigning_does_not_rub_out_ones_own_finished_card(client, players):
    ann, bob, *_ = players
    resign(game({ann: NINETY, bob: TWO_HUNDRED[:-1]}).id, ann)
    assert record_of(client, "ann")["average"] == 90


def test_those_who_finished_are_still_not_rated_against_each_other_after_an_early_end(players):
    ann, bob, cyd, _ = players
    table = resign(game({ann: PERFECT, bob: TWO_HUNDRED, cyd: NINETY[:-1]}).id, cyd).table
    changes = table.results.order_by("place").values_list("whole", "rating_change")
    assert list(changes) == [(True, 105), (True, 105), (False, -211)]
    assert not Rivalry.objects.filter(record__player=ann, opponent=bob)
