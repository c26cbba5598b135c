"""Wins that anybody could stage with new accounts."""

import re
from dataclasses import replace

import pytest

from games.ratings import weights
from games.ratings.actions import rebuild_records
from games.ratings.models import Record
from games.tables.actions import seating
from games.tables.actions.moderation import void
from tests.games.ratings.cards import GUTTER, NINETY, PERFECT, X, beat, game, resign, run_out_of_time
from tests.games.ratings.test_profile import board
from tests.games.ratings.test_ratings import LOSER, WINNER, ratings, stored_records

pytestmark = pytest.mark.slow


def by_resigning(farmer, puppet):
    return resign(game({puppet: [GUTTER] * 2, farmer: [GUTTER]}, private=True).id, puppet).table


def by_timing_out(farmer, puppet):
    run_out_of_time(game({farmer: [X, X], puppet: [GUTTER] * 2}).id, puppet)


def by_gutter_games(farmer, puppet):
    game({farmer: PERFECT, puppet: [GUTTER] * 20})


@pytest.fixture
def newcomers(db, django_user_model):
    return [django_user_model.objects.create(username=f"new{number}") for number in range(10)]


@pytest.mark.parametrize("win", [by_resigning, by_timing_out, by_gutter_games])
def test_thirty_staged_wins_over_new_accounts_earn_no_high_rating_and_no_rank(
    client, players, newcomers, win
):
    for puppet in newcomers:
        for _ in range(3):
            win(players[0], puppet)
    profile = client.get("/api/v1/players/ann").json()
    assert 1500 <= profile["rating"] <= 1650
    assert (profile["rated_games"], profile["provisional"], board("rating")) == (30, True, [])
    assert max(ratings(*newcomers)) < 1450


def test_three_new_accounts_at_one_table_are_worth_one(players):
    ann, *others = players
    game({ann: PERFECT} | dict.fromkeys(others, NINETY))
    assert ratings(ann) == [WINNER]


def test_a_leaver_pays_in_full_and_the_winner_gains_by_the_frames_bowled(players):
    ann, bob, *_ = players
    resign(game({ann: [X] * 4, bob: NINETY[:6]}).id, bob)
    assert ratings(ann, bob) == [1542, LOSER]  # 1500 + 105.4 * 4 / 10


def test_above_the_ceiling_a_game_with_a_newcomer_counts_only_if_you_leave_it(players, newcomers):
    ann, bob, *_ = players
    beat(ann, bob)
    ann.records.get().results.update(mu=1800)
    ann.records.update(rating=1800)
    beat(ann, newcomers[0])
    beat(newcomers[1], ann)
    assert ratings(ann) == [1800]
    resign(game({ann: [X], newcomers[2]: [X]}).id, ann)
    assert ratings(ann)[0] < 1700


def test_ten_real_games_earn_a_rank_and_a_ranked_opponent_counts_in_full(client, players):
    ann, bob, cyd, _ = players
    for _ in range(9):
        game({ann: NINETY, bob: NINETY})
    assert board("rating") == []
    assert "Ranked after 1 more rated game " in client.get("/players/ann").text
    game({ann: NINETY, bob: NINETY})
    assert board("rating") == [(1, "ann", 1500), (1, "bob", 1500)]
    beat(cyd, ann)
    beat(cyd, bob)
    assert ratings(cyd)[0] > 1700


@pytest.mark.parametrize(
    ("card", "qualifies"),
    [
        (NINETY[:10], True),
        (NINETY[:9], False),
        ([X] * 2 + [GUTTER] * 8, True),
        ([X, (7,), (7,)] + [GUTTER] * 8, False),
    ],
    ids=["five frames", "four frames", "30", "28"],
)
def test_a_game_counts_towards_a_rank_from_five_frames_and_a_score_of_thirty(players, card, qualifies):
    ann, bob, *_ = players
    resign(game({ann: PERFECT, bob: card}).id, bob)
    assert list(Record.objects.values_list("qualifying_games", flat=True)) == [qualifies] * 2


def test_a_profile_leads_to_the_rules_with_their_figures(client, players):
    path = re.search(r'href="([^"]+)"[^>]*>How ratings work', client.get("/players/ann").text)[1]
    rules = " ".join(client.get(path).text.split())
    for words in ("start at 1500", "10 rated games", "5 frames and scored 30", "only as far as 1650"):
        assert words in rules


def test_neither_a_new_rule_nor_a_retuned_lane_rewrites_old_games(players, monkeypatch):
    ann, bob, cyd, dee = players
    unrelated = beat(cyd, dee)
    for _ in range(3):
        beat(ann, bob)
    before, rated = stored_records(), ratings(ann, bob)
    monkeypatch.setattr(weights, "DECISIVE_LEAD", 1)
    retuned = replace(seating.DISCIPLINES["ten-pin"], rated_lanes=frozenset())
    monkeypatch.setattr("games.tables.models.tables.DISCIPLINES", {"ten-pin": retuned})
    rebuild_records("ten-pin")
    assert stored_records() == before
    void(unrelated.id)
    assert ratings(ann, bob) == rated
