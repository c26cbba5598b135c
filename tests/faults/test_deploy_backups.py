"""The commands in docs/deploy.md, as they are written there."""

import re
import subprocess
import sys
from pathlib import Path

import httpx
import psycopg
import pytest

from games.tables.log.verify import verify
from tests.conftest import PASSWORD
from tests.games.tables.lines import some_pins
from tests.support.one_process_site import OneProcessSite
from tests.support.remote import RemotePlayer
from tests.support.rig import Process, Services, eventually, free_port
from tests.support.rig.processes import ROOT, plain_environment
from tests.support.rig.services import POSTGRES_PATH

PATH = {"PATH": f"{Path(sys.executable).parent}:{POSTGRES_PATH}"}


def recipe(heading):
    manual = (ROOT / "docs/deploy.md").read_text()
    return re.search(rf"### {heading}\n.*?```sh\n(.*?)```", manual, re.DOTALL)[1]


def follow(heading, folder, environment):
    subprocess.run(["sh", "-ec", recipe(heading)], cwd=folder, env=environment | PATH, check=True)


def kill_a_second_backup(folder, environment):
    """It is held up by a lock, after it has opened its file."""
    command = ["sh", "-ec", f"cd {folder}; {recipe('Back up PostgreSQL')}"]
    with psycopg.connect(environment["DATABASE_URL"]) as database:
        database.execute("LOCK tables_roll")
        with Process(command, folder / "dump.log", environment=environment | PATH):
            eventually(lambda: database.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchall())


def submit(url, path, **form):
    with httpx.Client(base_url=url, trust_env=False, timeout=30) as browser:
        browser.get(path)
        browser.post(path, data=form, headers={"X-CSRFToken": browser.cookies["csrftoken"]})
        return "sessionid" in browser.cookies


def bowl_on(player, table, balls=21):
    for _ in range(balls):
        if (state := player.state(table))["status"] == "playing":
            player.bowl(table, some_pins(state["next_roll"])).raise_for_status()


class Club:
    """A site with a password, a token, a finished game and one in play."""

    def __init__(self, site):
        self.token = site.add_player("ann")
        submit(site.url, "/accounts/signup/", username="bob", password1=PASSWORD)
        ann = RemotePlayer(site.url, self.token)
        self.finished, self.in_play = ann.open(seats=1, lane="house"), ann.open(seats=1, lane="sport")
        bowl_on(ann, self.finished)
        bowl_on(ann, self.in_play, balls=3)
        self.log = ann.log(self.finished)

    def check_whole_at(self, environment, log):
        port = free_port()
        command = [sys.executable, "-m", "daphne", f"--port={port}", "bowling_site.asgi:application"]
        with Process(command, log, environment=environment, port=port) as web:
            web.wait_until_ready()
            ann = RemotePlayer(f"http://127.0.0.1:{port}", self.token)
            assert ann.log(self.finished) == self.log
            bowl_on(ann, self.in_play)
            for table in (self.finished, self.in_play):
                assert "finished" in verify(ann.log(table))
            assert ann.state(ann.open())["status"] == "waiting"
            assert submit(ann.url, "/accounts/login/", login="bob", password=PASSWORD)
            assert submit(ann.url, "/accounts/signup/", username=f"new{port}", password1=PASSWORD)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("backups")


@pytest.fixture(scope="module")
def club(folder):
    with OneProcessSite.migrated(folder / "live") as site:
        club = Club(site)
        follow("Back up SQLite", folder, site.environment)
    follow("Export", folder, site.environment)
    return club


def test_a_backup_of_a_running_sqlite_site_is_a_whole_site(club, folder):
    backup = folder / "backup-folder"
    assert (backup / "secret-key").read_text() == (folder / "live/secret-key").read_text()
    club.check_whole_at(plain_environment(SECOND_ARROW_DATA=str(backup)), folder / "web.log")


def test_a_site_moves_to_postgresql_and_is_restored_there_from_its_last_whole_backup(club, folder):
    with Services() as services:
        moved, restored = (plain_environment(**services.settings("http://127.0.0.1")) for _ in range(2))
        follow("Import", folder, moved)
        follow("Back up PostgreSQL", folder, moved)
        kill_a_second_backup(folder, moved)
        follow("Restore PostgreSQL", folder, restored)
        for environment in (moved, restored):
            club.check_whole_at(environment, folder / "web.log")
