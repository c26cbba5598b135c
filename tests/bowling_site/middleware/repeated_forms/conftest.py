import pytest


@pytest.fixture(autouse=True)
def _caches(caches_in_memory):
    pass
