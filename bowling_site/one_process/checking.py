"""Reads and checks a copy of a site, without Django and without writing to it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from django.core.management import CommandError

from bowling_site.one_process.data_folder import KEY_FILE, database_file

# Games bowled on the site, and games entered in a scorebook.
GAME_TABLES = ("tables_table", "scorebook_alleygame")


class Damaged(CommandError):
    """A folder does not hold a whole site."""


@dataclass(frozen=True, slots=True)
class Contents:
    """What a database holds, as far as is needed to tell one site from another."""

    # When its first migration was applied. Every copy of a site has the same, and a new site has another.
    founded: str
    # A deleted account keeps its row, so in one site this never falls.
    accounts: int
    migrations: frozenset[tuple[str, str]]

    def follows(self, earlier: "Contents") -> bool:
        """Whether this can be that same site later on, and not one that started empty or was emptied."""
        return self.founded == earlier.founded and self.accounts >= earlier.accounts

    def rivals(self, other: "Contents") -> bool:
        """Whether this is a different site from that one, and has at least as many accounts."""
        return self.founded != other.founded and self.accounts >= other.accounts

    def outweighs(self, other: "Contents") -> bool:
        """Whether this is a different site from that one, and has more accounts."""
        return self.founded != other.founded and self.accounts > other.accounts


@contextmanager
def reading(folder: Path) -> Iterator[sqlite3.Connection]:
    uri = (folder / database_file().name).absolute().as_uri()
    try:
        with closing(sqlite3.connect(f"{uri}?mode=ro", uri=True)) as database:
            yield database
    except (sqlite3.Error, UnicodeDecodeError) as error:
        raise Damaged(f"its database cannot be read ({error})") from error


def read_contents(folder: Path) -> Contents:
    with reading(folder) as database:
        applied = database.execute("SELECT app, name, applied FROM django_migrations ORDER BY id").fetchall()
        # Release 1.0 had no guests, and an upgrade that was cut short may have no players yet.
        columns = {
            name for (name,) in database.execute("SELECT name FROM pragma_table_info('players_player')")
        }
        no_guests = " WHERE guest_until IS NULL" if "guest_until" in columns else ""
        count = f"SELECT count(*) FROM players_player{no_guests}"
        accounts = database.execute(count).fetchone()[0] if columns else 0
    if not applied:
        raise Damaged("its database holds no site")
    return Contents(applied[0][2], accounts, frozenset((app, name) for app, name, _when in applied))


def contents_if_readable(folder: Path) -> Contents | None:
    try:
        return read_contents(folder)
    except Damaged:
        return None


def summary(folder: Path) -> str:
    """Say what a folder's database holds, for somebody who is choosing between copies."""
    try:
        with reading(folder) as database:
            # An older release has fewer tables.
            tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
            counts = (f"SELECT count(*) FROM {table}" for table in GAME_TABLES if table in tables)
            games = sum(database.execute(count).fetchone()[0] for count in counts)
        return f"accounts: {read_contents(folder).accounts}, games: {games}"
    except Damaged:
        return "cannot be read"


def check_whole(folder: Path) -> Contents:
    """Read every page and index of a folder's database, and see that its key is there."""
    with reading(folder) as database:
        (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise Damaged(f"its database is damaged ({verdict.splitlines()[-1]})")
    key = folder / KEY_FILE
    if not (key.is_file() and key.stat().st_size):
        raise Damaged(f"its {KEY_FILE} is missing or empty")
    return read_contents(folder)
