import sqlite3
from contextlib import closing

import pytest
import time_machine
from django.db import connections
from django.db.backends.sqlite3.base import DatabaseWrapper

from bowling_site.one_process import daily_backups
from bowling_site.one_process.data_folder import lock_data_folder
from tests.support.migrated import DATABASE


class SmallSite:
    """A data folder with the two tables that backups read, which this process takes for its own."""

    def __init__(self, folder):
        self.folder, self.daily = folder, folder / "daily-backups"

    def found(self, when, *players):
        connections["default"].close()
        for file in self.folder.glob(f"{DATABASE}*"):
            file.unlink()
        (self.folder / "secret-key").write_text(f"the key of {when}")
        self.run(
            "PRAGMA journal_mode=WAL;"
            "CREATE TABLE django_migrations (id INTEGER PRIMARY KEY, app, name, applied);"
            f"INSERT INTO django_migrations VALUES (1, 'players', '0001_initial', '{when}');"
            "CREATE TABLE players_player (username UNIQUE, guest_until);"
        )
        self.sign_up(*players)

    def sign_up(self, *players):
        self.run("".join(f"INSERT INTO players_player VALUES ('{name}', NULL);" for name in players))

    def run(self, script):
        with closing(sqlite3.connect(self.folder / DATABASE)) as database:
            database.executescript(script)

    def is_on(self, *times):
        """Be started at each of these times, which are in UTC."""
        for time in times:
            daily_backups.last_try.retry_at_s = 0
            with time_machine.travel(f"{time}+00:00", tick=False):
                daily_backups.back_up_if_due()
            connections["default"].close()

    def is_on_in_march(self, days):
        self.is_on(*(f"2027-03-{day:02} 19:00" for day in days))

    def days_kept(self):
        return sorted(backup.taken_at.day for backup in daily_backups.daily_backups())


def spoil_an_index(folder):
    """Change a name in its table but not in its index, which leaves a database that still opens."""
    (folder / DATABASE).write_bytes((folder / DATABASE).read_bytes().replace(b"ann", b"zoe", 1))


@pytest.fixture
def small_site(tmp_path, django_db_blocker):
    usual, site = connections["default"], SmallSite(tmp_path)
    connections["default"] = DatabaseWrapper(usual.settings_dict | {"NAME": tmp_path / DATABASE})
    with django_db_blocker.unblock():
        site.found("2027-01-01", "ann", "bob")
        yield site
        connections["default"].close()
    connections["default"] = usual
    daily_backups.last_try.failure, daily_backups.last_try.retry_at_s = "", 0
    lock_data_folder.cache_clear()
