"""A web process: `daphne bowling_site.asgi:application`."""

import django

import bowling_site.celery  # noqa: F401

django.setup()

from bowling_site.routing import application  # noqa: E402
from games.tables.uptime import keep_stamping_web  # noqa: E402

__all__ = ["application"]

keep_stamping_web()
