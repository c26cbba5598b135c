import re

import pytest

from games.notifications.push import devices
from tests.games.notifications.push_service import PushService


@pytest.fixture(autouse=True)
def _caches(caches_in_memory):
    pass


@pytest.fixture
def service(monkeypatch):
    """For the length of a test, the only push service that the site knows."""
    with PushService() as service:
        monkeypatch.setattr(devices, "PUSH_SERVICE", re.compile(re.escape(service.origin) + "/.+"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield service
