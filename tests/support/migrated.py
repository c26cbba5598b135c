"""An empty SQLite database, migrated once and then copied: migrating from nothing takes five seconds."""

import hashlib
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

from tests.support.rig.processes import ROOT, plain_environment

DATABASE = "second-arrow.sqlite3"
CACHE = ROOT / ".database_cache"


def copy_migrated_database(destination: Path) -> None:
    CACHE.mkdir(exist_ok=True)
    cached = CACHE / f"{fingerprint()}.sqlite3"
    with FileLock(CACHE / "lock"):
        if not cached.exists():
            for outdated in CACHE.glob("*.sqlite3"):
                outdated.unlink()
            migrate_from_nothing(cached)
        shutil.copyfile(cached, destination)


def fingerprint() -> str:
    """Changes with any migration or operation: the project's own, or those of a pinned package."""
    packages = (ROOT / name for name in ("bowling_site", "games", "leagues"))
    patterns = "**/migrations/*.py", "**/migration_operations.py"
    migrations = sorted(path for package in packages for each in patterns for path in package.glob(each))
    digest = hashlib.sha256()
    for path in ROOT / "constraints.txt", ROOT / "bowling_site/settings/web.py", *migrations:
        digest.update(bytes(path) + path.read_bytes())
    return digest.hexdigest()


def migrate_from_nothing(destination: Path) -> None:
    with TemporaryDirectory(dir=CACHE) as folder:
        command = [sys.executable, "manage.py", "migrate", "--skip-checks", "--verbosity=0"]
        subprocess.run(command, env=plain_environment(SECOND_ARROW_DATA=folder), cwd=ROOT, check=True)
        with closing(sqlite3.connect(f"{folder}/{DATABASE}")) as database:
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        shutil.move(f"{folder}/{DATABASE}", destination)
