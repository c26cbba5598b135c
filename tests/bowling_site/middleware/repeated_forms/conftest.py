import pytest
from django.core.cache import caches


@pytest.fixture(autouse=True)
def _own_caches(settings):
    # Not Redis, which tests that run side by side would share.
    in_memory = "django.core.cache.backends.locmem.LocMemCache"
    settings.CACHES = {name: {"BACKEND": in_memory, "LOCATION": name} for name in settings.CACHES}
    for cache in caches.all():
        cache.clear()
