"""A game is counted after its commit, exactly once, whatever happens in between."""

from datetime import timedelta

import pytest
from django.conf import settings
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from django.utils.module_loading import import_string

from bowling_site.account.deletion import delete_account
from games.ratings import actions, counting
from games.ratings.actions import rebuild_records
from games.ratings.models import Duel, PendingGame, Record
from games.tables import pushes
from games.tables.actions import leaving
from games.tables.actions.moderation import void
from tests.games.ratings.cards import NINETY, PERFECT, beat, committed, game
from tests.games.ratings.test_ratings import LOSER, WINNER, ratings, stored_records
from tests.games.tables.conftest import Caller
from tests.games.tables.lines import gutter


def sweep():
    import_string(settings.CELERY_BEAT_SCHEDULE["ratings"]["task"])()


def at_the_last_ball(winner, loser):
    return game({winner: PERFECT, loser: NINETY[:-1]})


def end_and_die(table):
    """The loser resigns, and nothing that waits for the commit is run, as if the process were killed."""
    return leaving.resign(table.id, table.seats.get(number=1).player).table


def weights_of(player, tables):
    return [Duel.objects.get(table=table, player=player).weight for table in tables]


@pytest.fixture
def unratable(monkeypatch):
    """The ids of the players whose games raise an error at the last step of being counted."""
    player_ids, rate_from = set(), counting.rate_from

    def rate_or_fail(moment, ruleset, record_ids):
        rate_from(moment, ruleset, record_ids)
        if Record.objects.filter(pk__in=record_ids, player__in=player_ids):
            raise ArithmeticError

    monkeypatch.setattr(counting, "rate_from", rate_or_fail)
    return player_ids


def bowl_the_last_ball(table, player):
    ball = {"request_id": "last", "number": 32, "delivery": gutter(1).as_json()}
    return Caller(player).send(f"/{table.id}/rolls", ball)


@pytest.mark.django_db(transaction=True)
def test_a_game_is_rated_by_the_time_its_last_ball_is_answered(players):
    ann, bob, *_ = players
    table = game({bob: NINETY, ann: PERFECT[:-1]})
    assert bowl_the_last_ball(table, ann).status_code == 200
    assert ratings(ann, bob) == [WINNER, LOSER]
    assert not PendingGame.objects.exists()


def test_a_game_is_rated_before_its_end_is_pushed(players, monkeypatch):
    ann, bob, *_ = players
    table, rated_at_each_push = game({bob: NINETY, ann: PERFECT[:-1]}), []
    monkeypatch.setattr(pushes, "send_together", lambda *_: rated_at_each_push.append(ratings(ann, bob)))
    with committed():
        bowl_the_last_ball(table, ann)
    assert rated_at_each_push == [[WINNER, LOSER]]


def test_the_last_ball_reads_its_rolls_only_once(players):
    ann, bob, *_ = players
    table = game({bob: NINETY, ann: PERFECT[:-1]})
    with CaptureQueriesContext(connection) as queries, committed():
        bowl_the_last_ball(table, ann)
    assert sum('FROM "tables_roll"' in query["sql"] for query in queries) == 1
    assert ratings(ann, bob) == [WINNER, LOSER]


def test_an_error_in_rating_leaves_the_ball_and_is_tried_again(players, unratable, time_machine, caplog):
    ann, bob, *_ = players
    table = game({bob: NINETY, ann: PERFECT[:-1]})
    unratable.add(ann.pk)
    with committed():
        assert bowl_the_last_ball(table, ann).status_code == 200
    assert Caller(ann).read(f"/{table.id}").json()["result"]["verdict"] == "ann wins"
    assert (stored_records(), Duel.objects.count()) == ([[], [], []], 0)
    assert f"table {table.id} could not be counted" in caplog.text

    unratable.clear()
    time_machine.move_to(timezone.now() + timedelta(seconds=30))
    sweep()
    assert ratings(ann, bob) == [WINNER, LOSER]


def test_a_game_that_fails_holds_up_only_the_games_that_depend_on_it(
    players, make_player, unratable, time_machine
):
    ann, bob, cyd, dee = players
    eve, fay = make_player("eve"), make_player("fay")
    time_machine.move_to(timezone.now())
    unratable.add(ann.pk)
    for pair in (ann, bob), (bob, cyd), (cyd, dee), (eve, fay):
        beat(*pair)
        time_machine.shift(0.001)
    assert ratings(ann, bob, cyd, dee, eve, fay) == [None] * 4 + [WINNER, LOSER]


def test_voiding_a_game_that_fails_lets_the_games_behind_it_be_counted(players, unratable):
    ann, bob, cyd, _ = players
    unratable.add(ann.pk)
    failing = beat(ann, bob)
    beat(bob, cyd)
    with committed():
        void(failing.id)
    assert ratings(ann, bob, cyd) == [None, WINNER, LOSER]


def test_the_sweep_counts_once_what_a_killed_process_left(players):
    ann, bob, *_ = players
    end_and_die(at_the_last_ball(ann, bob))
    assert ratings(ann, bob) == [None, None]
    sweep()
    sweep()
    assert ratings(ann, bob) == [WINNER, LOSER]
    assert ann.records.get().rated_games == 1


def test_games_are_counted_in_the_order_in_which_they_finished(players, time_machine):
    ann, bob, *_ = players
    tables, now = [at_the_last_ball(ann, bob) for _ in range(3)], timezone.now()
    for table, seconds in zip(tables, (2, 3, 1), strict=True):
        time_machine.move_to(now + timedelta(seconds=seconds), tick=False)
        end_and_die(table)
    sweep()
    # Each of Ann's earlier wins takes a fifth off what the game costs Bob.
    assert weights_of(bob, tables) == [0.8, 0.6, 1]
    swept = stored_records()
    Duel.objects.all().delete()
    rebuild_records("ten-pin")
    assert stored_records() == swept


def test_a_game_waits_for_an_earlier_one_that_is_still_pending(players):
    ann, bob, *_ = players
    tables = [end_and_die(at_the_last_ball(ann, bob)), beat(ann, bob)]
    assert weights_of(bob, tables) == [1, 0.8]


def test_a_game_that_is_void_before_it_is_counted_never_counts(players):
    ann, bob, cyd, _ = players
    beat(ann, cyd)
    before = stored_records()
    void(end_and_die(at_the_last_ball(ann, bob)).id)
    sweep()
    assert (stored_records(), PendingGame.objects.count()) == (before, 0)


def test_a_rebuild_counts_a_pending_game_and_the_sweep_does_not_count_it_again(players):
    ann, bob, *_ = players
    end_and_die(at_the_last_ball(ann, bob))
    assert rebuild_records("ten-pin") == 1
    sweep()
    assert ratings(ann, bob) == [WINNER, LOSER]
    assert not PendingGame.objects.exists()


def test_a_game_that_another_process_counts_first_is_passed_over(players, monkeypatch, caplog):
    ann, bob, *_ = players
    end_and_die(at_the_last_ball(ann, bob))
    try_to_lock = actions.try_to_lock

    def lock_after_another_sweep(ruleset):
        monkeypatch.setattr(actions, "try_to_lock", try_to_lock)
        sweep()
        return try_to_lock(ruleset)

    monkeypatch.setattr(actions, "try_to_lock", lock_after_another_sweep)
    sweep()
    assert (ratings(ann, bob), caplog.text) == ([WINNER, LOSER], "")


def test_a_game_that_ends_while_another_is_being_counted_is_counted_next(players, monkeypatch):
    ann, bob, cyd, dee = players
    second = at_the_last_ball(cyd, dee)

    def count_while_another_ends(loaded):
        monkeypatch.setattr(actions, "count_game", counting.count_game)
        end_and_die(second)
        counting.count_game(loaded)

    end_and_die(at_the_last_ball(ann, bob))
    monkeypatch.setattr(actions, "count_game", count_while_another_ends)
    actions.count_pending_games("ten-pin")
    assert ratings(ann, bob, cyd, dee) == [WINNER, LOSER] * 2


def test_a_backlog_is_read_once_and_then_seen_to_be_empty(players):
    ann, bob, *_ = players
    for table in [at_the_last_ball(ann, bob) for _ in range(4)]:
        end_and_die(table)
    with CaptureQueriesContext(connection) as queries:
        actions.count_pending_games("ten-pin")
    assert sum(query["sql"].startswith('SELECT "ratings_pendinggame"') for query in queries) == 2
    assert ann.records.get().rated_games == 4


def test_a_failure_in_a_backlog_holds_up_the_games_behind_it(players, unratable):
    ann, bob, cyd, _ = players
    for table in [at_the_last_ball(ann, bob), at_the_last_ball(bob, cyd)]:
        end_and_die(table)
    unratable.add(ann.pk)
    sweep()
    assert ratings(ann, bob, cyd) == [None] * 3


def test_a_pending_game_still_counts_when_its_loser_deletes_their_account(players):
    ann, bob, *_ = players
    end_and_die(at_the_last_ball(ann, bob))
    delete_account(bob)
    sweep()
    assert ratings(ann, bob) == [WINNER, LOSER]
