import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.players.models import Player
from games.ratings.fair_play import samples
from games.ratings.fair_play.evidence import evidence_on
from games.ratings.fair_play.releases import dots_of, spread_deg
from games.ratings.fair_play.scores import Scores
from games.releases import Release
from tests.games.ratings.fair_play.steps import judge, mark, stored_game

# Half are within 2 of the middle. On a bell curve, half are within 0.6745 of a standard deviation.
WOBBLY = [Release(lean_deg=lean) for lean in (-3, -2, 0, 2, 3)]


def test_a_spread_is_a_standard_deviation_that_a_few_wild_balls_do_not_move():
    assert spread_deg(WOBBLY) == pytest.approx(2 / 0.6745, abs=0.01)
    assert spread_deg([Release(pace=each.lean_deg / 10) for each in WOBBLY]) == pytest.approx(2.97, abs=0.01)
    assert spread_deg([Release(lean_deg=1)] * 8 + [Release(lean_deg=40), Release(lean_deg=-40)]) == 0


def test_a_quick_ball_is_drawn_higher_and_a_wild_one_at_the_edge():
    assert dots_of([Release(lean_deg=5, pace=1), Release(lean_deg=-90)]) == [(20, -40), (-100, 0)]


def test_a_bar_holds_ten_scores_and_the_commonest_is_tallest():
    assert Scores([150, 159, 160, 300]).bars == [(150, 2, 50), (160, 1, 25), (300, 1, 25)]


def test_scores_are_compared_only_with_fair_whole_games_of_the_same_kind(players):
    ann, bob, cyd, dee = players
    stored_game({ann: 280, bob: 150})
    stored_game({ann: 300})
    stored_game({bob: 170})
    stored_game({ann: 9, bob: 9}, leaver=bob)
    stored_game({dee: 299})
    mark(dee)
    for other_kind in {"lane": "sport"}, {"by_hand": True}, {"ruleset": "no-tap"}:
        stored_game({cyd: 100}, **other_kind)
    (scores,) = evidence_on(ann).scores
    assert (scores.own.totals, scores.others.totals) == ([300, 280], [170, 150])
    assert (scores.has_too_few_games, scores.has_too_few_others) == (True, True)


def test_bots_games_and_roll_offs_do_not_crowd_people_out_of_the_sample(players, monkeypatch):
    ann, bob, cyd, _dee = players
    monkeypatch.setattr(samples, "SITE_GAMES", 2)
    stored_game({ann: 280})
    stored_game({bob: 150})
    stored_game({None: 160}, is_bots_only=True)
    stored_game({bob: 9, cyd: 8}, is_roll_off=True)
    assert evidence_on(ann).scores[0].others.totals == [150]


def test_releases_sent_with_a_token_are_nobodys_evidence(players):
    ann, bob, cyd, _dee = players
    stored_game({ann: 200}, releases=WOBBLY)
    stored_game({bob: 120}, releases=WOBBLY * 8)
    for player in ann, cyd:
        stored_game({player: 300}, releases=[Release()] * 40, with_token=True)
    releases = evidence_on(ann).releases
    assert (len(releases.own), releases.has_too_few_balls) == (5, True)
    assert releases.other_spreads == [pytest.approx(2.97, abs=0.01)]


def test_wins_are_counted_by_opponent_in_rated_games(players):
    ann, bob, cyd, dee = players
    stored_game({ann: 200, bob: 100}, is_rated=True)
    stored_game({ann: 100, bob: 200}, is_rated=True)
    stored_game({ann: 10, cyd: 30}, is_rated=True, leaver=cyd)
    # It ended when Cyd left, so it does not compare Ann with Dee.
    stored_game({ann: 30, cyd: 20, dee: 10}, is_rated=True, leaver=cyd)
    stored_game({ann: 200, dee: 100})
    wins = evidence_on(ann).wins
    rows = [(each.player, each.wins, each.wins_by_leaving, each.losses, each.bar) for each in wins.opponents]
    assert (wins.total, rows) == (3, [(cyd, 2, 2, 0, 67), (bob, 1, 0, 1, 33)])


def test_only_the_latest_games_are_read(players, monkeypatch):
    ann, bob, *_ = players
    monkeypatch.setattr(samples, "OWN_GAMES", 2)
    monkeypatch.setattr(samples, "SITE_GAMES", 3)
    for total in range(101, 106):
        stored_game({ann: total + 100, bob: total})
    (scores,) = evidence_on(ann).scores
    assert (scores.own.totals, scores.others.totals) == ([205, 204], [105, 104, 103])


def test_the_page_says_when_there_is_too_little_and_more_games_cost_no_more_queries(players, client):
    ann = players[0]
    client.force_login(judge())

    def page_after_games_against(*names):
        for name in names:
            rival = Player.objects.create(username=name)
            for _ in range(2):
                stored_game({ann: 280, rival: 150}, releases=[Release()] * 12, is_rated=True)
            stored_game({rival: 150}, releases=WOBBLY * 8)
        with CaptureQueriesContext(connection) as queries:
            return client.get(f"/admin/ratings/reportedplayer/{ann.pk}/change/").text, len(queries)

    page_after_games_against()
    few, queries_for_few = page_after_games_against("r1")
    enough, queries_for_enough = page_after_games_against("r2", "r3", "r4", "r5")
    assert (few.count("Too few"), enough.count("Too few")) == (5, 0)
    assert "above 5 of 5 other" in enough
    assert "spread is 0.0° over 120 balls" in enough
    assert queries_for_enough == queries_for_few
