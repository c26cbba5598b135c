import re

import pytest
from django.core.cache import cache

from games.notifications.push import devices
from tests.games.notifications.push_service import PushService


@pytest.fixture(autouse=True)
def _fresh_cache(settings):
    # Not Redis, where tests that run side by side would share the limits and the lock on pushing.
    settings.CACHES = settings.CACHES | {
        "default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"}
    }
    cache.clear()


@pytest.fixture
def service(monkeypatch):
    """For the length of a test, the only push service that the site knows."""
    with PushService() as service:
        monkeypatch.setattr(devices, "PUSH_SERVICE", re.compile(re.escape(service.origin) + "/.+"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield service


@pytest.fixture
def ann(make_player):
    return make_player("ann")
