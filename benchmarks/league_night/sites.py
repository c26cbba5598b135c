"""Serves the largest league in one process, with this code or with release 1.0's."""

import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.support.server import served
from tests.support.rig.processes import plain_environment

TEAMS, WEEKS = 32, 36

# These two run inside the code that is measured, so they use only what both releases have.
SEED = """
import json
from django.conf import settings
from django.test import Client
from games.players.models import Player
from games.players.tokens import issue_token
from leagues.models import League, Series
from {module} import {maker} as make_league

players = [Player.objects.create_user(username=name) for name in ("organizer", "ann", "bob")]
league = make_league(players[0], {teams}, {weeks})
League.objects.update(is_public=True)
if {is_unbowled}:
    Series.objects.all().delete()
    league.weeks.update(status="upcoming")
client = Client()
client.force_login(players[0])
cookies = {{name: cookie.value for name, cookie in client.cookies.items()}}
cookies[settings.CSRF_COOKIE_NAME] = "{csrf_token}"
print(json.dumps([league.id, league.public_key, cookies, [issue_token(each, "bench") for each in players]]))
"""
SERVE_AND_COUNT = """
import runpy
from leagues.scoring.season import {figures} as Figures

def counted(self, *args, work_out=Figures.__init__, **options):
    with open({tally!r}, "a") as tally:
        tally.write(".")
    work_out(self, *args, **options)

Figures.__init__ = counted
runpy.run_module("bowling_site", run_name="__main__")
"""
CSRF_TOKEN = "b" * 32


@dataclass(frozen=True)
class Code:
    """A checkout, with its function that makes a bowled league and its class that works out a season."""

    root: Path
    maker: str
    figures: str


@dataclass(frozen=True)
class LeagueSite:
    url: str
    tally: Path
    league_id: str
    public_key: str
    # The organizer's.
    cookies: dict[str, str]
    # The organizer's, and then two other players'.
    tokens: list[str]

    @property
    def times_worked_out(self) -> int:
        return len(self.tally.read_text())

    @property
    def as_organizer(self) -> dict[str, str]:
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        return {"Cookie": cookies, "X-CSRFToken": CSRF_TOKEN}


@contextmanager
def league_site(code: Code, *, is_unbowled: bool) -> Iterator[LeagueSite]:
    with TemporaryDirectory() as folder:
        tally, environment = Path(folder, "tally"), plain_environment(SECOND_ARROW_DATA=folder)

        def manage(*words: str) -> str:
            command = [sys.executable, "-m", "bowling_site", "manage", *words]
            return subprocess.check_output(command, env=environment, cwd=code.root, text=True)

        manage("migrate")
        module, _dot, maker = code.maker.rpartition(".")
        size = {"teams": TEAMS, "weeks": WEEKS, "is_unbowled": is_unbowled}
        seed = SEED.format(module=module, maker=maker, csrf_token=CSRF_TOKEN, **size)
        seeded = json.loads(manage("shell", "-c", seed).splitlines()[-1])
        tally.touch()
        program = SERVE_AND_COUNT.format(figures=code.figures, tally=str(tally))
        with served(folder, code.root, ("-c", program)) as url:
            yield LeagueSite(url, tally, *seeded)
