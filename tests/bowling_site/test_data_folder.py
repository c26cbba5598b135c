"""A one-process site's folder: its lock, its key, and backups that are cut short."""

import sqlite3
import subprocess
import sys
from contextlib import closing
from threading import Event, Thread

import pytest
from django.utils import timezone

from benchmarks.rig.processes import ROOT, free_port, plain_environment
from tests.site import Site
from tests.stored.test_site import DATABASE, ONE_MIGRATION_BEHIND, column, has_sessions, refusal, restored

# The command itself, killed by SQLite as soon as the copy of the database has begun to be written.
KILLED_WHILE_COPYING = """
import os, signal, sys
from pathlib import Path
from django.db.backends.signals import connection_created
from bowling_site.cli import main

def kill_once_a_copy_exists():
    if len([*Path(sys.argv[1]).rglob("*.sqlite3")]) > 1:
        os.kill(os.getpid(), signal.SIGKILL)

def watch(connection, **_):
    def copying(execute, sql, *rest):
        if sql.startswith("VACUUM"):
            connection.connection.set_progress_handler(kill_once_a_copy_exists, 200)
        return execute(sql, *rest)
    connection.execute_wrappers.append(copying)

connection_created.connect(watch)
main(sys.argv[2:])
"""


def kill_while_copying(site, under, *words):
    command = [sys.executable, "-c", KILLED_WHILE_COPYING, under, "manage", *words]
    assert subprocess.run(command, env=site.environment, cwd=ROOT).returncode == -9


def test_a_killed_backup_leaves_no_folder_of_that_name_and_its_draft_will_not_start(tmp_path):
    (live := tmp_path / "live").mkdir()
    site, backup = restored(live), tmp_path / "backup"
    kill_while_copying(site, tmp_path, "backup", backup)
    assert not backup.exists()

    (draft,) = tmp_path.glob("backup.*.partial")
    assert "a backup that was cut short" in refusal(Site(draft), "serve", "--port", str(free_port()))

    site.manage("backup", backup)
    assert column(backup, "SELECT username FROM players_player ORDER BY id") == ["ann", "bob", "cyd"]
    assert "there already" in refusal(site, "manage", "backup", backup)


def test_an_upgrade_that_is_killed_in_its_backup_changes_nothing_and_starts_afresh(tmp_path):
    site = restored(tmp_path, ONE_MIGRATION_BEHIND)
    kill_while_copying(site, tmp_path, "invite")
    assert ([each.suffix for each in (tmp_path / "backups").iterdir()], has_sessions(tmp_path)) == (
        [".partial"],
        False,
    )
    site.manage("invite")
    (backup,) = (tmp_path / "backups").iterdir()
    assert (len(column(backup, "SELECT id FROM players_player")), has_sessions(tmp_path)) == (3, True)


@pytest.mark.parametrize(
    ("files", "says"),
    [
        ({"secret-key": ""}, "secret-key is empty"),
        ({"secret-key": "whole"}, "missing or empty"),
        ({DATABASE: ""}, "missing or empty"),
    ],
)
def test_half_of_a_backup_is_not_taken_for_a_new_site(tmp_path, files, says):
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert says in refusal(Site(tmp_path), "manage", "migrate")


def test_commands_that_start_together_on_a_new_folder_share_one_key(tmp_path):
    script = "from bowling_site.settings.environment import kept_secret_key as key; print(key())"
    environment = plain_environment(SECOND_ARROW_DATA=str(tmp_path))
    commands = [
        subprocess.Popen([sys.executable, "-c", script], env=environment, cwd=ROOT, stdout=subprocess.PIPE)
        for _ in range(2)
    ]
    keys = {command.communicate()[0].strip() for command in commands}
    assert keys == {(tmp_path / "secret-key").read_bytes()}
    # A key with no database is new here, and not half a backup.
    assert "players.0001_initial" in Site(tmp_path).manage("migrate", "--plan")


def test_a_running_site_shuts_out_a_second_serve_and_migrations_but_no_other_command(tmp_path):
    with Site(tmp_path) as site:
        assert f"serving or upgrading {tmp_path}" in refusal(site, "serve", "--port", str(free_port()))
        assert "No migrations to apply" in site.manage("migrate")
        site.manage("backup", tmp_path / "copy")
        assert {each.name for each in (tmp_path / "copy").iterdir()} == {DATABASE, "secret-key"}

        # To these commands, the running site is now one version behind.
        with closing(sqlite3.connect(tmp_path / DATABASE, timeout=60)) as database, database:
            database.execute(
                "DELETE FROM django_migrations WHERE id = (SELECT max(id) FROM django_migrations)"
            )
        for command in ("migrate", "invite"):
            assert "Stop that one first" in refusal(site, "manage", command)
        site.process.kill()
    assert "FAKED" in site.manage("migrate", "--fake")

    for file in tmp_path.glob(f"{DATABASE}*"):
        file.unlink()
    assert "missing or empty" in refusal(site, "manage", "migrate")


def test_nothing_is_migrated_under_a_site_that_holds_no_lock_but_has_a_heartbeat(tmp_path):
    site, stopped = restored(tmp_path, ONE_MIGRATION_BEHIND), Event()

    def keep_stamping():
        with closing(sqlite3.connect(tmp_path / DATABASE, timeout=60, isolation_level=None)) as database:
            while not stopped.wait(0.1):
                now = f"{timezone.now():%Y-%m-%d %H:%M:%S.%f}"
                database.execute("REPLACE INTO tables_heartbeat VALUES ('web', ?)", [now])

    (older := Thread(target=keep_stamping)).start()
    try:
        assert "Stop that one first" in refusal(site, "manage", "invite")
    finally:
        stopped.set()
        older.join()
    assert not has_sessions(tmp_path)
