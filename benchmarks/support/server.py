"""Runs the server that `bin/serve` does, as a process of its own."""

import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from tests.support.rig.processes import ROOT, free_port, plain_environment


@contextmanager
def served(folder: str, code: Path = ROOT, program: Sequence[str] = ("-m", "bowling_site")) -> Iterator[str]:
    """Serve the site whose data is in this folder, on loopback, and give its address.

    `code` is the checkout to run, and `program` is Python's arguments for its command line.
    """
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    command = [sys.executable, *program, "serve", "--port", str(port)]
    environment = plain_environment(SECOND_ARROW_DATA=folder, SITE_URL=url)
    with subprocess.Popen(command, env=environment, cwd=code, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            server.stdout.readline()
            yield url
        finally:
            server.terminate()
