"""Counting a game in the ratings while its lock is taken, its process is killed, or the game is made void."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx
import pytest

from tests.games.tables.lines import gutter
from tests.support.rig import eventually

# Bob resigns after Ann's one frame, so he loses 105 and she gains a tenth of that.
COUNTED_ONCE = [(1511, 1), (1395, 1)]


@pytest.fixture
def table(ann, bob):
    """A rated game in which both have bowled."""
    table = ann.open(seats=2, lane="house", clock=3600)
    bob.join(table).raise_for_status()
    for number, player in enumerate((ann, ann, bob), 1):
        player.bowl(table, gutter(number), number).raise_for_status()
    return table


def records(site, table):
    query = """SELECT rating, rated_games FROM ratings_record JOIN tables_seat USING (player_id)
        WHERE table_id = %s ORDER BY number"""
    return site.sql(query, table)


def is_pending(site, table):
    return bool(site.sql("SELECT 1 FROM ratings_pendinggame WHERE table_id = %s", table))


def wait_until_blocked_at(site, db_table):
    query = "SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND query ~ %s"
    eventually(lambda: site.sql(query, db_table))


@contextmanager
def holding(site, statement):
    with site.database() as connection, connection.transaction():
        connection.execute(statement)
        yield


def counting_stalled(site):
    """Stops whoever counts a game half-way: its results are written, and not committed."""
    return holding(site, "LOCK TABLE ratings_rivalry")


def test_a_game_ends_while_the_ratings_are_locked_and_is_counted_afterwards(site, bob, table):
    site.sql("INSERT INTO ratings_ratinglock VALUES ('ten-pin') ON CONFLICT DO NOTHING")
    with holding(site, "SELECT 1 FROM ratings_ratinglock FOR UPDATE"):
        assert bob.resign(table).json()["status"] == "finished"
        assert (is_pending(site, table), records(site, table)) == (True, [])
    eventually(lambda: not is_pending(site, table))
    assert records(site, table) == COUNTED_ONCE


def test_a_game_is_counted_once_though_the_process_counting_it_is_killed(site, ann, bob, table):
    site.beat.stop()  # so that no sweep gets to the game first
    with ThreadPoolExecutor() as threads, counting_stalled(site):
        resigning = threads.submit(bob.resign, table)
        wait_until_blocked_at(site, "ratings_rivalry")
        site.webs[1].stop()
        with pytest.raises(httpx.TransportError):
            resigning.result()
    assert (ann.state(table)["status"], records(site, table)) == ("finished", [])
    site.beat.start()
    eventually(lambda: not is_pending(site, table))
    assert records(site, table) == COUNTED_ONCE


def test_a_void_that_comes_while_its_game_is_being_counted_takes_it_out_again(site, ann, bob, table):
    void = f"from games.tables.actions.moderation import void; void({table!r})"
    with ThreadPoolExecutor() as threads, counting_stalled(site):
        threads.submit(bob.resign, table)
        wait_until_blocked_at(site, "ratings_rivalry")
        voiding = threads.submit(site.manage, "shell", "--no-imports", "--command", void)
        wait_until_blocked_at(site, "ratings_ratinglock")
    voiding.result()
    assert (ann.state(table)["status"], is_pending(site, table), records(site, table)) == ("void", False, [])
    # Weights outlive a void, so these show that the counting was not lost to a deadlock.
    assert len(site.sql("SELECT 1 FROM ratings_duel WHERE table_id = %s", table)) == 2
