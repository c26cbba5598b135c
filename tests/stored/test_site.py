"""A site that version 1.0 left behind, started by this one. Its only password is the tests' own."""

import sqlite3
import subprocess
from contextlib import closing

import httpx
import pytest
from django.apps import apps

from games.tables.log.verify import verify
from tests.conftest import PASSWORD
from tests.stored.database import dump_of
from tests.support.one_process_site import OneProcessSite
from tests.support.remote import RemotePlayer

DATABASE = "second-arrow.sqlite3"
ONE_MIGRATION_BEHIND = "DROP TABLE django_session; DELETE FROM django_migrations WHERE app = 'sessions';"
ONE_MIGRATION_AHEAD = "INSERT INTO django_migrations VALUES (NULL, 'tables', '9999_lasers', '2099-01-01');"


def restored(folder, then=""):
    with closing(sqlite3.connect(folder / DATABASE)) as database:
        database.executescript(dump_of("1.0") + then)
    return OneProcessSite(folder)


def column(folder, query):
    with closing(sqlite3.connect(folder / DATABASE)) as database:
        return [value for (value,) in database.execute(query)]


def has_sessions(folder):
    return "django_session" in column(folder, "SELECT name FROM sqlite_master")


def refusal(site, *words):
    run = subprocess.run(
        [*site.program, *words], env=site.environment, capture_output=True, text=True, timeout=90
    )
    assert (run.returncode, "Traceback" in run.stderr) == (1, False)
    return run.stderr


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with restored(tmp_path_factory.mktemp("stored"), ONE_MIGRATION_BEHIND) as running:
        yield running


def test_starting_backs_the_site_up_as_it_was_and_then_migrates_it(site):
    (backup,) = (site.folder / "backups").iterdir()
    assert (has_sessions(backup), has_sessions(site.folder)) == (False, True)
    assert column(backup, "SELECT username FROM players_player ORDER BY id") == ["ann", "bob", "cyd"]
    assert (backup / "secret-key").read_text() == (site.folder / "secret-key").read_text()


def test_its_games_pass_an_audit_which_needs_no_further_backup(site):
    assert "3 checked, 0 mended, 0 bad." in site.manage("audit")
    assert len([*(site.folder / "backups").iterdir()]) == 1


def test_its_finished_games_give_logs_that_verify(site):
    tables = column(site.folder, "SELECT id FROM tables_table WHERE ruleset = 'ten-pin'")
    assert ["finished" in verify(RemotePlayer(site.url).log(table)) for table in tables] == [True, True]


def test_every_apps_rows_can_be_read(site):
    rows = site.manage("dumpdata")
    ours = [
        app for app in apps.get_app_configs() if app.name.startswith(("bowling_site", "games", "leagues"))
    ]
    empty = [app.label for app in ours if app.models and f'"model": "{app.label}.' not in rows]
    assert empty == ["status", "tournaments"]  # Release 1.0 had neither.


def test_its_player_signs_in_and_opens_her_games_and_leagues(site):
    pages = {
        "/tables/": "tables_table",
        "/solitaire/games/": "solitaire_solitairegame",
        "/scorebook/games/": "scorebook_alleygame",
        "/leagues/": "leagues_league",
    }
    with httpx.Client(base_url=site.url, trust_env=False, timeout=30, follow_redirects=True) as browser:
        browser.get("/accounts/login/")
        form = {"login": "ann", "password": PASSWORD, "csrfmiddlewaretoken": browser.cookies["csrftoken"]}
        browser.post("/accounts/login/", data=form).raise_for_status()
        assert "sessionid" in browser.cookies
        for path, table in pages.items():
            ids = column(site.folder, f"SELECT id FROM {table}")
            assert {browser.get(f"{path}{each}").status_code for each in ids} == {200}


@pytest.mark.slow
@pytest.mark.foreground
@pytest.mark.parametrize("command", ["migrate", "invite"])
def test_a_command_that_migrates_backs_up_first(tmp_path, command):
    restored(tmp_path, ONE_MIGRATION_BEHIND).manage(command)
    (backup,) = (tmp_path / "backups").iterdir()
    assert (has_sessions(backup), has_sessions(tmp_path)) == (False, True)


def test_nothing_is_migrated_if_the_backup_cannot_be_made(tmp_path):
    (tmp_path / "backups").write_text("A file is in the way.")
    assert "Cannot make a new folder" in refusal(restored(tmp_path, ONE_MIGRATION_BEHIND), "manage", "invite")
    assert not has_sessions(tmp_path)


@pytest.mark.parametrize("words", ["serve --port {}", "manage migrate", "manage dumpdata"])
def test_a_database_from_a_newer_version_is_refused_and_left_alone(tmp_path, words):
    site = restored(tmp_path, ONE_MIGRATION_BEHIND + ONE_MIGRATION_AHEAD)
    assert "from a newer version" in refusal(site, *words.format(site.port).split())
    assert not has_sessions(tmp_path)


def test_a_file_that_is_no_database_is_named(tmp_path):
    (tmp_path / DATABASE).write_text("These are not the pins that you are looking for.")
    assert f"Cannot read {tmp_path / DATABASE}" in refusal(OneProcessSite(tmp_path), "manage", "invite")


def test_a_backup_of_a_folder_with_no_site_is_refused(tmp_path):
    assert "There is no site" in refusal(OneProcessSite(tmp_path), "manage", "backup", str(tmp_path / "copy"))
    assert not (tmp_path / "copy").exists()
