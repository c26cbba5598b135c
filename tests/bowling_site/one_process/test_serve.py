"""The one-process site, with its real worker, beat and sockets."""

import json
import subprocess
import sys
from itertools import count

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from games.tables.log.verify import verify
from tests.games.tables.lines import STRIKE, gutter, some_pins
from tests.support.migrated import DATABASE, copy_migrated_database
from tests.support.one_process_site import OneProcessSite
from tests.support.remote import RemotePlayer, hear
from tests.support.rig.processes import ROOT, eventually, free_port, plain_environment


@pytest.fixture(scope="module")
def players(site):
    return [RemotePlayer(site.url, site.add_player(name)) for name in ("ann", "bob", "cyd")]


def serve(*words, **settings):
    command = [sys.executable, "-m", "bowling_site", "serve", *words]
    return subprocess.run(
        command, env=plain_environment(**settings), cwd=ROOT, capture_output=True, text=True, timeout=60
    )


def test_every_seat_and_spectator_is_pushed_each_roll_and_the_card(site, players):
    ann, bob, _ = players
    table = ann.open()
    with bob.socket(f"tables/{table}") as seat, RemotePlayer(site.url).socket(f"tables/{table}") as spectator:
        assert (
            hear(seat, "table")["table"]["status"] == hear(spectator, "table")["table"]["status"] == "waiting"
        )
        bob.join(table)
        roll = ann.bowl(table, STRIKE).json()
        for socket in (seat, spectator):
            message = hear(socket, "roll")
            assert message["roll"] == roll
            assert message["table"]["seats"] == ann.state(table)["seats"]
        assert hear(seat, "heartbeat")["version"] == message["version"]


def test_the_lobby_is_told_of_a_new_table(site, players):
    with RemotePlayer(site.url).socket("lobby") as lobby:
        players[0].open()
        assert json.loads(lobby.recv(timeout=45)) == {"type": "lobby"}


def test_a_socket_is_refused_to_an_outsider_a_bad_token_and_another_sites_page(site, players):
    ann, bob, _ = players
    private, public = ann.open(private=True), ann.open()
    for visitor, table, headers in [
        (bob, private, {}),
        (RemotePlayer(site.url), private, {}),
        (RemotePlayer(site.url, "guess"), public, {}),
        (RemotePlayer(site.url), public, {"Origin": "http://elsewhere.test"}),
        (ann, "nowhere", {}),
        (ann, f"{public}/", {}),
    ]:
        with pytest.raises(InvalidStatus, match="403"), visitor.socket(f"tables/{table}", **headers):
            pass
    with ann.socket(f"tables/{private}") as socket:
        assert hear(socket, "table")["table"]["private"]


def test_the_worker_bowls_for_bots_to_the_end_of_a_game(players):
    ann = players[0]
    table, balls = ann.open(bots=[1, 5]), count()
    while (state := eventually(lambda: (now := ann.state(table))["turn"] in (0, None) and now))["turn"] == 0:
        ann.bowl(table, some_pins(next(balls))).raise_for_status()
    assert [len(seat["frames"]) for seat in state["seats"]] == [10, 10, 10]
    assert "finished" in verify(ann.log(table))


def test_the_worker_ends_a_three_seat_game_at_a_missed_deadline(players):
    ann, bob, cyd = players
    table = ann.open(seats=3, clock=15)
    bob.join(table)
    cyd.join(table)
    ann.bowl(table, STRIKE)
    bob.bowl(table, STRIKE)
    cyd.bowl(table, gutter(1))
    with ann.socket(f"tables/{table}") as socket:
        while (state := hear(socket, "table")["table"])["status"] == "playing":
            pass
    assert state["ending"] == {"cause": "timed_out", "seat": 2}
    assert [(seat["total"], seat["place"]) for seat in state["seats"]] == [(10, 1), (10, 1), (0, 3)]
    assert "finished" in verify(ann.log(table))


@pytest.mark.slow
@pytest.mark.foreground
def test_a_game_outlives_a_restart(tmp_path):
    site = OneProcessSite(tmp_path)
    with site:
        assert httpx.get(f"{site.url}/healthz", trust_env=False).status_code == 200
        ann = RemotePlayer(site.url, site.add_player("ann"))
        table = ann.open(seats=1)
        ann.bowl(table, STRIKE)
    assert site.process.returncode == 0
    assert not list(tmp_path.glob("*-wal")), "a stopped site's database is all in one file"
    with site:
        assert ann.state(table)["seats"][0]["frames"][0]["marks"] == ["X"]


def test_a_busy_port_is_named(site, tmp_path):
    copy_migrated_database(tmp_path / DATABASE)
    run = serve("--port", str(site.port), SECOND_ARROW_DATA=str(tmp_path))
    assert (run.returncode, f"port {site.port}" in run.stderr, "Traceback" in run.stderr) == (1, True, False)


def test_it_refuses_to_start_with_only_some_of_the_production_settings(tmp_path):
    run = serve("--port", str(free_port()), SECOND_ARROW_DATA=str(tmp_path), SECRET_KEY="only-this")
    assert (run.returncode, "Set DATABASE_URL, REDIS_URL, SITE_URL" in run.stderr) == (1, True)
