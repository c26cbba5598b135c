"""The real serve command, as a process of its own."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).parent.parent
CLUB = "club.test"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def plain_environment(**settings):
    """This process's environment without the site's own settings, and with those given."""
    ours = {"DJANGO_SETTINGS_MODULE", "DATABASE_URL", "REDIS_URL", "SECRET_KEY", "SITE_URL", "EMAIL_URL"}
    return {name: value for name, value in os.environ.items() if name not in ours} | settings


def eventually(look, within_s=45):
    """What `look` gives once that is true. The limit only keeps a broken test from hanging."""
    deadline = time.monotonic() + within_s
    while not (seen := look()):
        assert time.monotonic() < deadline, f"still {seen!r} after {within_s} s"
        time.sleep(0.05)
    return seen


class Site:
    """Answers at `url`, and at `club_url` for a browser that maps that name to loopback."""

    def __init__(self, folder):
        self.folder = folder
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.club_url = f"http://{CLUB}:{self.port}"
        self.environment = plain_environment(SECOND_ARROW_DATA=str(folder), SITE_URL=self.club_url)

    def __enter__(self):
        self.process = subprocess.Popen(
            [sys.executable, "-m", "bowling_site", "serve", "--port", str(self.port)],
            env=self.environment,
            cwd=ROOT,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.greeting = self.process.stdout.readline()
        assert self.club_url in self.greeting, "the site did not start"
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.communicate(timeout=30)

    def manage(self, *words):
        command = [sys.executable, "manage.py", *words]
        return subprocess.check_output(command, env=self.environment, cwd=ROOT, text=True)

    def add_player(self, name):
        """Makes a player, and gives their API token."""
        return self.manage("add_player", name).splitlines()[-1]
