"""The real serve command, as a process of its own."""

import subprocess
import sys
from pathlib import Path
from typing import Self

from tests.support.migrated import DATABASE, copy_migrated_database
from tests.support.rig.processes import ROOT, free_port, plain_environment

CLUB = "club.test"


class OneProcessSite:
    """Answers at `url`, and at `club_url` for a browser that maps that name to loopback."""

    program = (sys.executable, "-m", "bowling_site")
    started_in = ROOT

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.club_url = f"http://{CLUB}:{self.port}"
        self.environment = plain_environment(SECOND_ARROW_DATA=str(folder), SITE_URL=self.club_url)

    @classmethod
    def migrated(cls, folder: Path) -> Self:
        """A new site that need not spend its first seconds making its tables."""
        folder.mkdir(exist_ok=True)
        copy_migrated_database(folder / DATABASE)
        return cls(folder)

    def __enter__(self) -> Self:
        self.process = subprocess.Popen(
            [*self.program, "serve", "--port", str(self.port)],
            env=self.environment,
            cwd=self.started_in,
            stdout=subprocess.PIPE,
            text=True,
        )
        assert self.process.stdout
        self.greeting = self.process.stdout.readline()
        assert self.club_url in self.greeting, "the site did not start"
        return self

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        self.process.communicate(timeout=30)

    def manage(self, *words: str) -> str:
        command = [*self.program, "manage", *words]
        return subprocess.check_output(command, env=self.environment, cwd=self.started_in, text=True)

    def add_player(self, name: str) -> str:
        """Makes a player, and gives their API token."""
        return self.manage("add_player", "--skip-checks", name).splitlines()[-1]
