"""Each race is run with the tournament's lock, where its rule holds, and without, where it must break."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from celery import Celery

from tests.faults import test_races
from tests.faults.steps import row_held
from tests.games.tables.lines import STRIKE, gutter
from tests.support.rig import eventually

has_lock, the_rule, anns_other_tab = test_races.has_lock, test_races.the_rule, test_races.anns_other_tab

TOURNAMENTS = "tournaments_tournament"


@pytest.fixture
def tournament(ann):
    """Ann has entered. It has one game, and then a final."""
    terms = {"name": "Open", "games": 1, "lane": "house", "finals": "stepladder", "finalists": 2}
    tournament = ann.http.post("/tournaments", json=terms).raise_for_status().json()["id"]
    post(ann, tournament, "enter").raise_for_status()
    return tournament


@pytest.fixture
def held(site, switches, has_lock, tournament):
    """Holds the tournament's row, and gives a function that starts a move and waits until it is blocked."""

    @contextmanager
    def hold():
        if not has_lock:
            switches.turn_on("no-lock", tournament)
        with ThreadPoolExecutor() as threads, row_held(site, tournament, TOURNAMENTS) as wait_for_blocked:

            def start(move, *, blocked):
                started = threads.submit(move)
                wait_for_blocked(blocked)
                return started

            yield start
            released_at = site.sql("SELECT now()")[0][0]
        query = "SELECT 1 FROM pg_stat_activity WHERE backend_type = 'client backend' AND xact_start < %s"
        eventually(lambda: not site.sql(query, released_at))

    return hold


def post(player, tournament, verb):
    return player.http.post(f"/tournaments/{tournament}/{verb}")


def table_in(answer):
    return answer.json()["id"] if answer.is_success else None


def tables_of(site, tournament):
    return [table for (table,) in site.sql("SELECT id FROM tables_table WHERE source_key = %s", tournament)]


def close_qualifying(site, tournament):
    """The window is put before any outage. The sweep does not notice until the tournament is due."""
    site.sql(
        f"UPDATE {TOURNAMENTS} SET opens_at = '2020-01-01', closes_at = '2020-01-02' WHERE id = %s",
        tournament,
    )


def send_another_sweep(site):
    with Celery(broker=site.services.redis.url, set_as_current=False) as sender:
        sender.send_task("leagues.tournaments.tasks.sweep")


def make_due_soon(site, tournament):
    site.sql(f"UPDATE {TOURNAMENTS} SET due_at = now() + interval '2 s' WHERE id = %s", tournament)


def test_two_presses_of_bowl_lead_to_one_table(site, ann, anns_other_tab, tournament, held, the_rule):
    with held() as start:
        first = start(lambda: post(ann, tournament, "bowl"), blocked=1)
        second = start(lambda: post(anns_other_tab, tournament, "bowl"), blocked=2)
    with the_rule:
        assert [table_in(first.result()), table_in(second.result())] == 2 * tables_of(site, tournament)


def test_two_finalists_who_turn_up_at_once_find_each_other(site, ann, bob, tournament, held, the_rule):
    post(bob, tournament, "enter").raise_for_status()
    for player in ann, bob:
        table = table_in(post(player, tournament, "bowl"))
        player.bowl(table, STRIKE, 1).raise_for_status()
        player.resign(table).raise_for_status()
    close_qualifying(site, tournament)
    assert post(bob, tournament, "enter").json()["stage"] == "finals"
    with held() as start:
        start(lambda: post(ann, tournament, "bowl"), blocked=1)
        second = start(lambda: post(bob, tournament, "bowl"), blocked=2)
    with the_rule:
        assert second.result().is_success
        assert len(tables_of(site, tournament)) == 3


def test_two_sweeps_list_a_void_once(site, ann, tournament, held, the_rule):
    table = table_in(post(ann, tournament, "bowl"))
    site.sql("UPDATE tables_table SET status = 'void', due_at = NULL WHERE id = %s", table)
    make_due_soon(site, tournament)
    with held() as start:
        start(lambda: None, blocked=1)  # beat's sweep
        start(lambda: send_another_sweep(site), blocked=2)
    amendments = site.sql("SELECT 1 FROM tournaments_amendment WHERE tournament_id = %s", tournament)
    with the_rule:
        assert len(amendments) == 1


def test_a_sweep_does_not_lose_a_last_ball(site, switches, ann, tournament, held, the_rule):
    """The step after the ball's commit is lost too, as if its process had been killed there."""
    table = table_in(post(ann, tournament, "bowl"))
    for number in range(1, 20):
        ann.bowl(table, gutter(number), number).raise_for_status()
    switches.turn_on("lose-advance", tournament)
    close_qualifying(site, tournament)
    make_due_soon(site, tournament)
    with held() as start:
        ball = start(lambda: ann.bowl(table, gutter(20), 20), blocked=1)
        start(lambda: None, blocked=2)  # beat's sweep
    ball.result().raise_for_status()
    query = f"SELECT stage = 'finished' OR due_at IS NOT NULL FROM {TOURNAMENTS} WHERE id = %s"
    with the_rule:
        assert site.sql(query, tournament) == [(True,)]
