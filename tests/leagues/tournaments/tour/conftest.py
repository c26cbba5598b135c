import pytest
from django.core.cache import cache


@pytest.fixture
def ann(make_player):
    # Her id may be that of an earlier test's player, whose attempts are counted there.
    cache.clear()
    return make_player("ann")
