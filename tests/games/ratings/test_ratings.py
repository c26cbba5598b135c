from datetime import timedelta
from io import StringIO

import pytest
import time_machine
from django.core.management import call_command
from django.utils import timezone

from bowling_site.account.deletion import delete_account
from games.ratings.models import Record, Result, Rivalry
from games.tables.actions.moderation import void
from tests.games.ratings.cards import NINETY, PERFECT, TWO_HUNDRED, X, beat, game, resign

pytestmark = [pytest.mark.slow, pytest.mark.database]

# Weng and Lin's update for two newcomers: the variance is 333.3² + 3.3² = 111,122, and
# c = √(2 (111,122 + 166.7²)) = 527.07. An even chance moves each by 111,122 / 527.07 / 2 = 105.4.
WINNER, LOSER = 1605, 1395


def ratings(*players, ruleset="ten-pin", by_hand=False):
    rated = Record.objects.filter(ruleset=ruleset, by_hand=by_hand, solvable=False)
    return [rated.filter(player=player).values_list("rating", flat=True).first() for player in players]


def stored_records():
    """Every row, without the keys that a rebuild numbers afresh."""
    owner = ("record__player", "record__ruleset", "record__by_hand", "record__solvable")
    found = []
    for model, order in (
        (Record, ("player", "ruleset", "by_hand", "solvable")),
        (Result, (*owner, "table")),
        (Rivalry, (*owner, "opponent", "public")),
    ):
        fields = [field.name for field in model._meta.fields if field.name not in ("id", "record")]
        found.append(list(model.objects.order_by(*order).values(*{*order, *fields})))
    return found


def test_a_win_moves_two_newcomers_apart_in_that_ruleset_alone(players):
    ann, bob, *_ = players
    beat(ann, bob)
    assert ratings(ann, bob) == [WINNER, LOSER]
    assert ratings(ann, bob, ruleset="duckpin") == [None, None]


def test_a_draw_moves_neither_of_two_equals(players):
    ann, bob, *_ = players
    game({ann: NINETY, bob: NINETY})
    assert ratings(ann, bob) == [1500, 1500]


def test_practice_bots_and_solvable_lanes_are_not_rated(players):
    ann, bob, *_ = players
    game({ann: PERFECT})
    game({ann: PERFECT}, NINETY)
    beat(ann, bob, lane="classic")
    game({ann: PERFECT, bob: PERFECT}, ruleset="candlepin", lane="house")
    assert Result.objects.filter(record__player=ann).count() == 4
    assert ratings(ann, bob) == ratings(ann, bob, ruleset="candlepin") == [None, None]


def test_a_leaver_loses_to_each_other_seat_and_they_are_not_rated_against_each_other(players):
    ann, bob, cyd, _ = players
    resign(game({ann: [X], bob: [(7,), (7,)], cyd: [(7, 8), (7, 8)]}).id, ann)
    assert ratings(ann, bob, cyd) == [1289, 1511, 1511]  # 1500 - 2 * 105.4, and a tenth of a win
    assert not Rivalry.objects.filter(record__player=bob, opponent=cyd)


def test_a_game_that_ends_before_every_seat_has_bowled_is_not_rated(players):
    ann, bob, *_ = players
    resign(game({ann: [X], bob: []}).id, bob)
    assert ratings(ann, bob) == [None, None]


def test_beating_one_opponent_again_and_again_soon_gains_nothing(players):
    ann, bob, cyd, _ = players
    gains = [beat(ann, bob).results.get(record__player=ann).rating_change for _ in range(7)]
    assert gains == sorted(gains, reverse=True)
    assert gains[4] > 0 == gains[5] == gains[6]
    assert beat(ann, cyd).results.get(record__player=ann).rating_change > 0
    with time_machine.travel(timezone.now() + timedelta(days=31)):
        assert beat(ann, bob).results.get(record__player=ann).rating_change > 0


def test_friends_who_win_in_turn_go_on_moving_each_others_ratings(players):
    ann, bob, *_ = players
    for winner, loser in [(ann, bob), (bob, ann)] * 4:
        assert beat(winner, loser).results.get(record__player=winner).rating_change > 0


def test_throwing_one_game_does_not_make_an_opponent_worth_beating_again(players):
    ann, bob, *_ = players
    for winner, loser in [(ann, bob)] * 6 + [(bob, ann)]:
        beat(winner, loser)
    assert beat(ann, bob).results.get(record__player=ann).rating_change == 0


def test_voiding_a_game_undoes_it_in_the_games_that_followed(players):
    ann, bob, cyd, dee = players
    first = beat(ann, bob)
    beat(bob, cyd)
    beat(dee, cyd)
    assert ratings(bob) != [WINNER]
    before = ratings(dee)
    void(first.id)
    assert ratings(ann, bob) == [None, WINNER]
    assert ratings(dee) != before
    assert not ann.records.exists()


@pytest.mark.parametrize("voided", [None, 0, 2, 3, 5])
def test_a_rebuild_equals_the_running_tallies(players, voided):
    ann, bob, cyd, dee = players
    tables = [
        beat(ann, bob),
        game({bob: TWO_HUNDRED, cyd: NINETY, dee: TWO_HUNDRED}, private=True),
        game({ann: TWO_HUNDRED, dee: PERFECT}, NINETY),
        beat(bob, ann, lane="classic"),
        game({ann: NINETY}),
        resign(game({cyd: [X], ann: [X], bob: [X]}).id, bob).table,
        beat(ann, bob),
    ]
    with time_machine.travel(tables[1].created_at):
        beat(bob, ann)  # is counted after games that finished later
    if voided is not None:
        void(tables[voided].id)
    running = stored_records()
    Record.objects.update(rating=1, games=99)
    Rivalry.objects.all().delete()
    call_command("rebuild_records", stdout=StringIO())
    assert all(running)
    assert stored_records() == running


def test_a_win_over_somebody_who_then_deletes_their_account_survives_rating_again(players):
    ann, bob, cyd, _ = players
    first = beat(cyd, ann)
    beat(ann, bob)
    delete_account(bob)
    void(first.id)
    assert ratings(ann) == [WINNER]
