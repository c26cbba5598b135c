"""Runs the server that `bin/serve` does, as a process of its own."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from tests.support.rig.processes import ROOT, free_port, plain_environment


@contextmanager
def served(folder: str) -> Iterator[str]:
    """Serve the site whose data is in this folder, on loopback, and give its address."""
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    command = [sys.executable, "-m", "bowling_site", "serve", "--port", str(port)]
    environment = plain_environment(SECOND_ARROW_DATA=folder, SITE_URL=url)
    with subprocess.Popen(command, env=environment, cwd=ROOT, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            server.stdout.readline()
            yield url
        finally:
            server.terminate()
