"""The one-process site with a backlog of tasks, a clock that is set, and leave for few open files."""

import sqlite3
from contextlib import ExitStack, closing, suppress
from datetime import datetime, timedelta

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from tests.games.tables.lines import STRIKE
from tests.support.remote import RemotePlayer, hear
from tests.support.rig.processes import eventually
from tests.support.troubled_site import TroubledSite

HOUR_S = 3600
SOFT_LIMIT, HARD_LIMIT = 64, 200


class CrampedSite(TroubledSite):
    limits = f"ulimit -Sn {SOFT_LIMIT}; ulimit -Hn {HARD_LIMIT}"
    program = ("sh", "-c", f'{limits}; exec "$@"', "-", *TroubledSite.program)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with CrampedSite.migrated(tmp_path_factory.mktemp("troubled")) as running:
        yield running


@pytest.fixture(scope="module")
def ann(site):
    return RemotePlayer(site.url, site.add_player("ann"))


def sql(site, query, *values):
    with closing(sqlite3.connect(site.folder / "second-arrow.sqlite3", timeout=60)) as database, database:
        return database.execute(query, values).fetchall()


def last_sweep(site):
    return datetime.fromisoformat(sql(site, "SELECT at FROM tables_heartbeat WHERE part = 'sweep'")[0][0])


def wait_for_sweeps(site, seconds):
    start = last_sweep(site)
    eventually(lambda: last_sweep(site) > start + timedelta(seconds=seconds))


def time_left_s(table):
    return (datetime.fromisoformat(table["due_at"]) - datetime.fromisoformat(table["now"])).total_seconds()


def test_sockets_get_three_quarters_of_the_hard_limit_and_pages_still_load(site):
    visitor, sockets = RemotePlayer(site.url), []
    with ExitStack() as stack:
        with suppress(InvalidStatus):
            while len(sockets) < HARD_LIMIT:
                sockets.append(stack.enter_context(visitor.socket("lobby")))
        assert len(sockets) == 150
        assert httpx.get(site.url, trust_env=False, timeout=30).status_code == 200


def test_the_sweep_goes_on_past_a_backlog_whose_expired_tasks_never_run(site):
    site.run("for _ in range(50): hold.delay()")
    try:
        site.run("touch.apply_async(['expired'], expires=1); touch.apply_async(['fresh'], expires=600)")
        wait_for_sweeps(site, 2)
        assert not (site.folder / "fresh").exists()
    finally:
        site.run("released.set()")
    eventually((site.folder / "fresh").exists)
    wait_for_sweeps(site, 0)
    assert not (site.folder / "expired").exists()


def test_a_job_that_hangs_holds_up_neither_the_sweep_nor_other_tasks(site):
    site.run("released.clear()\nfor _ in range(50): hold.apply_async(queue='reminders')")
    try:
        wait_for_sweeps(site, 1)
        site.run("touch.delay('beside')")
        assert eventually((site.folder / "beside").exists)
    finally:
        site.run("released.set()")


@pytest.mark.parametrize("step_s", [-HOUR_S, HOUR_S])
def test_a_seat_keeps_its_time_left_when_the_clock_is_set_and_can_still_run_out(site, ann, step_s):
    table = ann.open(seats=1, clock=300)
    before = ann.state(table)
    site.move_clock(step_s)
    # A new version alone would not show it: a busy machine's stall is an outage, which also makes one.
    assert eventually(lambda: time_left_s(ann.state(table)) == pytest.approx(300, abs=90))
    assert ann.state(table)["version"] > before["version"]
    assert eventually(lambda: httpx.get(f"{site.url}/healthz", trust_env=False, timeout=60).is_success)
    ann.bowl(table, STRIKE).raise_for_status()
    assert time_left_s(ann.state(table)) == pytest.approx(300, abs=90)

    sql(site, "UPDATE tables_table SET due_at = clock_from WHERE id = ?", table)
    assert eventually(lambda: ann.state(table)["ending"]) == {"cause": "timed_out", "seat": 0}


def test_daphne_goes_on_freeing_its_connections_when_the_clock_is_put_back(site, ann):
    site.move_clock(-HOUR_S)
    with ann.socket(f"tables/{ann.open(seats=1)}") as socket:
        hear(socket, "table")
    look = (
        "import gc; from daphne.server import Server; from daphne.ws_protocol import WebSocketProtocol\n"
        "(server,) = [each for each in gc.get_objects() if type(each) is Server]\n"
        "if WebSocketProtocol not in map(type, list(server.connections)): touch('freed')"
    )
    assert eventually(lambda: site.run(look) or (site.folder / "freed").exists())
