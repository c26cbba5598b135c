import signal
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Self

import httpx
import psycopg

from tests.support.rig.processes import ROOT, Process, eventually, free_port, plain_environment
from tests.support.rig.services import Services


class ProductionSite(ExitStack):
    """Daphne processes, Celery workers and one beat, on a database of their own."""

    def __init__(
        self,
        services: Services,
        *,
        code: Path = ROOT,
        webs: int = 2,
        workers: int = 1,
        application: str = "bowling_site.asgi:application",
        celery_app: str = "bowling_site",
        **settings: str,
    ) -> None:
        super().__init__()
        self.services, self.code = services, code
        ports = [free_port() for _ in range(webs)]
        self.urls = [f"http://127.0.0.1:{port}" for port in ports]
        self.environment = plain_environment(**services.settings(self.urls[0]) | settings)
        self.webs = [
            self.process("daphne", "-v0", f"--port={port}", application, port=port) for port in ports
        ]
        celery = ("celery", f"--app={celery_app}")
        worker = ("worker", "--without-gossip", "--without-mingle", "--without-heartbeat")
        self.workers = [self.process(*celery, *worker, f"--hostname=worker-{n}") for n in range(workers)]
        self.beat = self.process(*celery, "beat")
        self.processes = [*self.webs, *self.workers, self.beat]

    def __enter__(self) -> Self:
        self.manage("migrate")
        with ExitStack() as stack:
            for process in self.processes:
                stack.enter_context(process)
            self.mend()
            self.push(stack.pop_all())
        return self

    def process(self, *words: str, port: int | None = None) -> Process:
        log = self.services.folder / f"{words[0]}.log"
        command = [sys.executable, "-m", *words]
        return Process(command, log, environment=self.environment, port=port, started_in=self.code)

    def manage(self, *words: str) -> str:
        command = [sys.executable, "manage.py", *words]
        return subprocess.check_output(command, env=self.environment, cwd=self.code, text=True)

    def add_players(self, count: int) -> list[str]:
        """Add this many players, and return their API tokens."""
        script = (
            "from games.players.actions import add_player\n"
            f"for number in range({count}): print(add_player(f'bowler{{number}}')[1])"
        )
        return self.manage("shell", "--no-imports", "--command", script).split()

    def database(self) -> psycopg.Connection[Any]:
        return psycopg.connect(self.environment["DATABASE_URL"], autocommit=True)

    def sql(self, query: str, *values: object) -> list[Any]:
        with self.database() as connection:
            cursor = connection.execute(query, values)
            return cursor.fetchall() if cursor.description is not None else []

    def count_finishes(self) -> None:
        """From now on, `finishes` gains a row whenever a table is saved as finished."""
        self.sql("""
            CREATE TABLE finishes (table_id text);
            CREATE FUNCTION note_finish() RETURNS trigger LANGUAGE plpgsql
                AS 'BEGIN INSERT INTO finishes VALUES (NEW.id); RETURN NULL; END';
            CREATE TRIGGER finished AFTER UPDATE OF status ON tables_table
                FOR EACH ROW WHEN (NEW.status = 'finished') EXECUTE FUNCTION note_finish()
        """)

    def finishes(self, table_id: str) -> int:
        return len(self.sql("SELECT 1 FROM finishes WHERE table_id = %s", table_id))

    def mend(self) -> None:
        """Thaw whatever is frozen, start whatever is stopped, and wait until the site is healthy."""
        everything = [self.services.postgres, self.services.redis, *self.processes]
        for process in everything:
            process.send(signal.SIGCONT)
            process.start()
        for process in everything:
            process.wait_until_ready()
        eventually(self.is_healthy)

    def is_healthy(self) -> bool:
        return all(httpx.get(f"{url}/healthz", timeout=60, trust_env=False).is_success for url in self.urls)
