import pytest

from games.players.models import Player


@pytest.fixture
def boss(db):
    return Player.objects.create_user("boss")


@pytest.fixture
def desk(client, boss):
    """The organizer's browser."""
    client.force_login(boss)
    return client
