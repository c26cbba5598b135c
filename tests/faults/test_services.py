"""Redis and PostgreSQL, flushed, killed and frozen. All else must come back by itself."""

import signal
from concurrent.futures import ThreadPoolExecutor

import pytest
from celery import Celery
from redis import Redis

from bowling_site.internals.celery_beat import LatestOnlyScheduler
from bowling_site.internals.shared_cache import SharedCache, shared_redis
from tests.faults.steps import bring_deadline, health, seats_that_bowled, wait_for_sweeps, wait_for_the_bot
from tests.games.tables.lines import STRIKE
from tests.support.remote import hear, hear_of
from tests.support.rig import eventually

FAULTS = pytest.mark.parametrize(
    "fault", [lambda it: it.stop(), lambda it: it.send(signal.SIGSTOP)], ids=["killed", "frozen"]
)


@pytest.fixture(autouse=True)
def nothing_else_dies(site):
    before = [process.running for process in site.processes]
    yield
    assert [process.poll() for process in before] == [None] * len(before)


def test_bots_and_sockets_carry_on_when_redis_is_flushed(site, ann, bob):
    table = ann.open(bots=[1])
    with bob.socket(f"tables/{table}") as socket, Redis.from_url(site.services.redis.url) as redis:
        hear(socket, "table")
        redis.flushall()
        ann.bowl(table, STRIKE).raise_for_status()
        assert [hear(socket, "roll")["roll"]["seat"] for _ in range(2)] == [0, 1]
    wait_for_sweeps(site, 1)


@FAULTS
def test_a_ball_is_bowled_without_redis_and_all_else_follows_when_it_is_back(site, ann, bob, fault):
    table = ann.open(bots=[1])
    with bob.socket(f"tables/{table}") as socket, ThreadPoolExecutor() as threads:
        seen = hear(socket, "table")["version"]
        fault(site.services.redis)
        checked = threads.submit(health, site)
        assert ann.bowl(table, STRIKE, 1).status_code == 200
        assert hear_of(socket, seen + 1)["type"] == "heartbeat"
        assert "broker" in checked.result()[1]

        site.mend()
        wait_for_the_bot(ann, table)
        number = ann.bowl(table, STRIKE).json()["number"]
        eventually(lambda: hear(socket, "roll")["roll"]["number"] >= number)


@FAULTS
def test_without_postgresql_a_ball_is_told_to_come_again_and_is_not_late(site, ann, bob, table, fault):
    with bob.socket(f"tables/{table}") as socket, ThreadPoolExecutor() as threads:
        hear(socket, "table")
        bring_deadline(site, table, in_s=2)
        fault(site.services.postgres)
        checked = threads.submit(health, site)
        refused = ann.bowl(table, STRIKE, 1, "one")
        assert (refused.status_code, refused.json()["code"]) == (503, "service_unavailable")
        assert checked.result() == (503, {"database", "sweep"})

        site.mend()
        wait_for_sweeps(site, 1)
        assert ann.bowl(table, STRIKE, 1, "one").json() == hear(socket, "roll")["roll"]
    assert seats_that_bowled(site, table) == [0]


def test_clearing_the_counts_leaves_the_brokers_keys_in_redis(site):
    counts, redis = SharedCache(site.services.redis.url, {}), Redis.from_url(site.services.redis.url)
    counts.set("guesses", 5)
    redis.rpush("a-queue", "a task")
    counts.clear()
    assert (counts.get("guesses"), redis.lpop("a-queue")) == (None, b"a task")


def test_redis_counts_only_at_a_key_that_exists_and_keeps_its_expiry(site):
    counts, redis = SharedCache(site.services.redis.url, {}), Redis.from_url(site.services.redis.url)
    with pytest.raises(ValueError, match="not found"):
        counts.incr("balls")
    counts.add("balls", 1, timeout=600)
    assert (counts.incr("balls"), counts.incr("balls", 5), counts.get("balls")) == (2, 7, 7)
    assert 0 < redis.ttl(":1:balls") <= 600


def test_a_burst_of_requests_does_not_pass_for_an_outage_of_redis(site):
    url = site.services.redis.url
    SharedCache(url, {}).set("press", "answered")
    pool = shared_redis(url).connection_pool
    busy = [pool.get_connection() for _request in range(100)]
    found = SharedCache(url, {}).get("press")
    for connection in busy:
        pool.release(connection)
    assert found == "answered"


def test_beat_sends_again_after_a_failure_has_closed_its_channel(site):
    url = site.services.redis.url.removesuffix("/0") + "/9"
    with Celery(broker=url, set_as_current=False) as app, Redis.from_url(url) as redis:
        app.conf.beat_schedule = {"job": {"task": "job", "schedule": 1, "options": {"queue": "job"}}}
        scheduler = LatestOnlyScheduler(app)
        scheduler.producer.channel.close()
        for _ in range(3):
            scheduler.apply_entry(scheduler.schedule["job"], scheduler.producer)
        assert redis.llen("job") == 1
