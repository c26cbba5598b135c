from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from games.ratings.actions import rebuild_records
from games.tables.actions.moderation import void
from tests.games.ratings.cards import NINETY, PERFECT, beat, bowl_cards, seat_at_table
from tests.games.ratings.test_ratings import books


@pytest.mark.django_db(transaction=True)
def test_games_that_finish_at_once_lose_no_update_and_do_not_deadlock(players):
    ann, bob, cyd, _ = players
    voided = beat(ann, bob)
    pairs = [(ann, bob), (bob, ann), (cyd, ann)]
    tables = [bowl_cards(seat_at_table(*pair), PERFECT, NINETY[:-1]) for pair in pairs]
    deeds = [(void, voided.id), *((bowl_cards, table, [], NINETY[-1:]) for table in tables)]
    start = Barrier(len(deeds))

    def at_once(deed):
        act, *arguments = deed
        start.wait()
        try:
            act(*arguments)
        finally:
            connection.close()

    with ThreadPoolExecutor(len(deeds)) as threads:
        list(threads.map(at_once, deeds))
    record = ann.records.get()
    assert (record.rated_games, record.pinfall) == (3, 300 + 90 + 90)
    running = books()
    rebuild_records("ten-pin")
    assert books() == running
