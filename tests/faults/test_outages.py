import signal
import time

from redis import Redis

from tests.faults.steps import bring_deadline, health, wait_for_sweeps
from tests.games.tables.lines import STRIKE
from tests.support.rig import eventually

TIME_LEFT_S = 2
OUTAGE_S = 4


def test_a_clock_does_run_out_while_the_site_is_up(site, ann, table):
    bring_deadline(site, table, in_s=0.5)
    assert eventually(lambda: ann.state(table)["ending"]) == {"cause": "timed_out", "seat": 0}
    assert site.finishes(table) == 1


def test_nobody_forfeits_while_the_whole_site_is_down(site, ann, table):
    bring_deadline(site, table, TIME_LEFT_S)
    for process in *site.processes, site.services.redis, site.services.postgres:
        process.stop()
    time.sleep(OUTAGE_S)
    site.mend()
    wait_for_sweeps(site)
    assert ann.bowl(table, STRIKE, 1).status_code == 200


def test_nobody_forfeits_while_the_whole_site_is_suspended(site, ann, table):
    bring_deadline(site, table, TIME_LEFT_S)
    for process in *site.processes, site.services.redis, site.services.postgres:
        process.send(signal.SIGSTOP)
    time.sleep(OUTAGE_S)
    site.mend()
    wait_for_sweeps(site)
    assert ann.bowl(table, STRIKE, 1).status_code == 200


def test_nobody_forfeits_while_the_sweep_runs_with_no_web_process(site, ann, table):
    bring_deadline(site, table, TIME_LEFT_S)
    for web in site.webs:
        web.stop()
    wait_for_sweeps(site, OUTAGE_S)
    site.mend()
    wait_for_sweeps(site)
    assert ann.bowl(table, STRIKE, 1).status_code == 200


def test_with_no_worker_the_sweep_is_reported_dead_and_does_not_pile_up(site):
    site.workers[0].stop()
    assert eventually(lambda: health(site)[1]) == {"sweep"}
    assert health(site)[0] == 503
    with Redis.from_url(site.services.redis.url) as redis:
        assert eventually(lambda: redis.llen("sweep")) == 1
