"""A one-process site's folder: its lock, its key, and backups that are cut short."""

import sqlite3
import subprocess
import sys
from contextlib import closing
from threading import Event, Thread

import pytest
from django.utils import timezone

from tests.stored.test_site import DATABASE, ONE_MIGRATION_BEHIND, column, has_sessions, refusal, restored
from tests.support.one_process_site import OneProcessSite
from tests.support.rig.processes import ROOT, free_port, plain_environment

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


@pytest.mark.slow
@pytest.mark.foreground
def test_a_killed_backup_leaves_no_folder_of_that_name_and_its_draft_will_not_start(tmp_path):
    (live := tmp_path / "live").mkdir()
    site, backup = restored(live), tmp_path / "backup"
    kill_while_copying(site, tmp_path, "backup", backup)
    assert not backup.exists()

    (draft,) = tmp_path.glob("backup.*.partial")
    # No command may write to it, or the next would take it for a new site.
    for words in (["manage", "showmigrations"], ["serve", "--port", str(free_port())]):
        assert "a backup that was cut short" in refusal(OneProcessSite(draft), *words)

    site.manage("backup", backup)
    assert {each.name for each in backup.iterdir()} == {DATABASE, "secret-key"}
    assert column(backup, "SELECT username FROM players_player ORDER BY id") == ["ann", "bob", "cyd"]
    assert "there already" in refusal(site, "manage", "backup", backup)


@pytest.mark.slow
@pytest.mark.foreground
def test_an_upgrade_that_is_killed_in_its_backup_changes_nothing_and_starts_afresh(tmp_path):
    site = restored(tmp_path, ONE_MIGRATION_BEHIND)
    kill_while_copying(site, tmp_path, "invite")
    assert ([each.suffix for each in (tmp_path / "backups").iterdir()], has_sessions(tmp_path)) == (
        [".partial"],
        False,
    )
    # An export, like any command that reads the tables, has to upgrade them first.
    assert '"username": "cyd"' in site.manage("dumpdata")
    (backup,) = (tmp_path / "backups").iterdir()
    assert (len(column(backup, "SELECT id FROM players_player")), has_sessions(tmp_path)) == (3, True)


def test_a_key_that_was_cut_short_is_refused(tmp_path):
    (tmp_path / "secret-key").write_text("")
    assert "secret-key is empty" in refusal(OneProcessSite(tmp_path), "manage", "migrate")


def test_commands_that_start_together_on_a_new_folder_share_one_key(tmp_path):
    script = "from bowling_site.settings import SECRET_KEY; print(SECRET_KEY)"
    environment = plain_environment(SECOND_ARROW_DATA=str(tmp_path))
    commands = [
        subprocess.Popen([sys.executable, "-c", script], env=environment, cwd=ROOT, stdout=subprocess.PIPE)
        for _ in range(2)
    ]
    keys = {command.communicate()[0].strip() for command in commands}
    assert keys == {(tmp_path / "secret-key").read_bytes()}


def test_what_commands_leave_before_the_first_start_does_not_stop_a_new_site(tmp_path, capfd):
    (tmp_path / "secret-key").write_text("made by a command of version 1.0")
    site = OneProcessSite(tmp_path)
    assert "There is no site" in refusal(site, "manage", "backup", tmp_path / "copy")
    assert (tmp_path / DATABASE).exists()
    site.manage("migrate", "contenttypes")
    assert f"Making a new, empty site in {tmp_path}" in capfd.readouterr().err


@pytest.mark.slow
@pytest.mark.foreground
def test_a_running_site_shuts_out_a_second_serve_and_migrations_but_no_other_command(tmp_path):
    with OneProcessSite.migrated(tmp_path) as site:
        assert f"serving or upgrading {tmp_path}" in refusal(site, "serve", "--port", str(free_port()))
        assert "No migrations to apply" in site.manage("migrate")

        # To these commands, the running site is now one version behind.
        with closing(sqlite3.connect(tmp_path / DATABASE, timeout=60)) as database, database:
            database.execute(
                "DELETE FROM django_migrations WHERE id = (SELECT max(id) FROM django_migrations)"
            )
        for command in ("migrate", "invite"):
            assert "Stop that one first" in refusal(site, "manage", command)
        site.process.kill()
    assert "FAKED" in site.manage("migrate", "--fake")


def test_nothing_is_migrated_under_a_site_that_holds_no_lock_but_has_a_heartbeat(tmp_path):
    site, stopped = restored(tmp_path, ONE_MIGRATION_BEHIND + "PRAGMA journal_mode=WAL;"), Event()

    def keep_stamping():
        with closing(sqlite3.connect(tmp_path / DATABASE, timeout=60, isolation_level=None)) as database:
            # A wait for a busy disk would look like a site that had stopped.
            database.execute("PRAGMA synchronous=OFF")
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
