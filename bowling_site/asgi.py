"""A web process: `daphne bowling_site.asgi:application`."""

import django

import bowling_site.celery  # noqa: F401

django.setup()

from bowling_site.internals.daphne_bodies import limit_bodies  # noqa: E402
from bowling_site.internals.daphne_timers import use_steady_time  # noqa: E402
from bowling_site.open_files import raise_open_file_limit  # noqa: E402
from bowling_site.routing import application  # noqa: E402
from games.realtime.downtime import start_web_heartbeat  # noqa: E402

__all__ = ["application"]

raise_open_file_limit()
limit_bodies()
use_steady_time()
start_web_heartbeat()
