import json

import pytest
from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.core.cache import cache

from games.tables import pushes
from tests.games.tables.conftest import Caller, ann, bob, cy, seated

__all__ = ["ann", "bob", "cy", "seated"]


@pytest.fixture
def post():
    cache.clear()
    return lambda player, path, **body: Caller(player).post(f"/api/v1{path}", body, "application/json")


@pytest.fixture
def get():
    return lambda player, path: Caller(player).get(f"/api/v1{path}").json()


@pytest.fixture
def heard(django_capture_on_commit_callbacks):
    """What a table's sockets are sent while a move is made."""

    def listen(table, move):
        layer = get_channel_layer()
        channel = async_to_sync(layer.new_channel)()
        group = pushes.table_group(table.id)
        async_to_sync(layer.group_add)(group, channel)
        with django_capture_on_commit_callbacks(execute=True):
            move()
        async_to_sync(layer.send)(channel, {"type": "end"})
        messages = []
        while "text" in (event := async_to_sync(layer.receive)(channel)):
            messages.append(json.loads(event["text"]))
        return messages

    return listen
