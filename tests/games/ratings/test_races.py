from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from games.ratings import actions
from games.ratings.actions import count_pending_games, rebuild_records
from games.ratings.models import PendingGame
from games.tables.actions.moderation import void
from tests.games.ratings.cards import NINETY, PERFECT, beat, bowl_cards, seat_at_table
from tests.games.ratings.test_ratings import stored_records

pytestmark = pytest.mark.django_db(transaction=True)


def at_once(*calls):
    """Each call is a function and its arguments, and gets a thread and a connection of its own."""
    start = Barrier(len(calls))

    def run(call):
        function, *arguments = call
        start.wait()
        try:
            function(*arguments)
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as threads:
        list(threads.map(run, calls))


def assert_equal_to_a_rebuild():
    running = stored_records()
    rebuild_records("ten-pin")
    assert stored_records() == running


def test_games_that_finish_at_once_lose_no_update_and_do_not_deadlock(players):
    ann, bob, cyd, _ = players
    voided = beat(ann, bob)
    pairs = [(ann, bob), (bob, ann), (cyd, ann)]
    tables = [bowl_cards(seat_at_table(*pair), PERFECT, NINETY[:-1]) for pair in pairs]
    at_once((void, voided.id), *((bowl_cards, table, [], NINETY[-1:]) for table in tables))
    record = ann.records.get()
    assert (record.rated_games, record.pinfall) == (3, 300 + 90 + 90)
    assert_equal_to_a_rebuild()


def test_two_sweeps_a_void_and_a_rebuild_at_once_count_each_game_once(players, monkeypatch, caplog):
    ann, bob, cyd, _ = players
    with monkeypatch.context() as killed:
        killed.setattr(actions, "count_after_commit", lambda *_: None)
        voided, *_ = [beat(*pair) for pair in ((ann, bob), (bob, ann), (cyd, ann), (ann, cyd))]
    sweep = (count_pending_games, "ten-pin")
    at_once(sweep, sweep, (void, voided.id), (rebuild_records, "ten-pin"))
    record = ann.records.get()
    assert (record.rated_games, record.pinfall) == (3, 90 + 90 + 300)
    assert (PendingGame.objects.count(), "could not be counted" in caplog.text) == (0, False)
    assert_equal_to_a_rebuild()
