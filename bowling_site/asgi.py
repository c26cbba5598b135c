"""The entry point of a web process: `daphne bowling_site.asgi:application`."""

import gc
import resource
import sys

import django
from django.urls import get_resolver

import bowling_site.celery  # noqa: F401

django.setup()

from bowling_site.internals.daphne_bodies import limit_bodies  # noqa: E402
from bowling_site.internals.daphne_timers import use_steady_time  # noqa: E402
from bowling_site.routing import application  # noqa: E402
from bowling_site.status.recorder import start_recording_errors  # noqa: E402
from games.realtime.downtime import start_web_heartbeat  # noqa: E402

__all__ = ["application"]

# macOS names no hard limit, but may refuse more than its OPEN_MAX.
WANTED_OPEN_FILES = 10_240 if sys.platform == "darwin" else 65_536


def raise_open_file_limit() -> None:
    """Each socket is an open file, and a process usually starts with a limit of 1,024, or 256 on macOS."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = WANTED_OPEN_FILES if hard == resource.RLIM_INFINITY else min(WANTED_OPEN_FILES, hard)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def spare_the_garbage_collector() -> None:
    """Keep it from going through every module again and again."""
    # Loading the views now also spares the first visitor the wait.
    get_resolver().check()
    gc.freeze()


raise_open_file_limit()
spare_the_garbage_collector()
limit_bodies()
use_steady_time()
start_web_heartbeat()
start_recording_errors()
