import os
import signal
import socket
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self, TypeVar

ROOT = Path(__file__).parents[3]

T = TypeVar("T")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def eventually(look: Callable[[], T | None], within_s: float = 60) -> T:
    """Poll `look`, and return its first true result. The limit only keeps a broken run from hanging."""
    deadline = time.monotonic() + within_s
    while not (seen := look()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"still {seen!r} after {within_s} s")
        time.sleep(0.05)
    return seen


def plain_environment(**settings: str) -> dict[str, str]:
    """This process's environment without the site's own settings, and with those given."""
    ours = {"DJANGO_SETTINGS_MODULE", "DATABASE_URL", "REDIS_URL", "SECRET_KEY", "SITE_URL", "EMAIL_URL"}
    return {name: value for name, value in os.environ.items() if name not in ours} | settings


class Process:
    """A program that can be started, killed, frozen and started again, together with its children."""

    stop_signal = signal.SIGKILL

    def __init__(
        self,
        command: Sequence[str | Path],
        log: Path,
        *,
        environment: Mapping[str, str] | None = None,
        user: str | None = None,
        port: int | None = None,
        started_in: Path = ROOT,
    ) -> None:
        self.command, self.log, self.environment, self.user, self.port = command, log, environment, user, port
        self.started_in = started_in
        self.running: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def start(self) -> None:
        """Start the program unless it is running, without waiting for it to be ready."""
        if self.running and self.running.poll() is None:
            return
        with self.log.open("ab") as log:
            self.running = subprocess.Popen(
                self.command,
                env=self.environment,
                user=self.user,
                cwd=self.log.parent if self.user else self.started_in,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    def wait_until_ready(self) -> None:
        def is_up() -> bool:
            if not self.running or self.running.poll() is not None:
                raise ChildProcessError(f"{self.command[0]} has stopped:\n{self.log.read_text()}")
            return self.is_ready()

        eventually(is_up)

    def is_ready(self) -> bool:
        return self.port is None or is_listening(self.port)

    def send(self, number: signal.Signals) -> None:
        if self.running:
            with suppress(ProcessLookupError):
                os.killpg(self.running.pid, number)

    def stop(self) -> None:
        """Stop the program with no warning, as a crash would."""
        self.send(signal.SIGCONT)
        self.send(self.stop_signal)
        if self.running:
            self.running.wait()
            self.running = None

    def restart(self) -> None:
        self.stop()
        self.start()
        self.wait_until_ready()
