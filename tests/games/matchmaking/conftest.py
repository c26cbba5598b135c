import json

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from channels.layers import get_channel_layer

from games.players.guests import add_guest
from games.tables import pushes
from games.tables.models import Seat
from tests.games.tables.conftest import Caller, cy, seated

__all__ = ["cy", "seated"]


def hands_at(table_id):
    """Each seat's name and hand, in the order of bowling."""
    return [(seat.name, seat.hand) for seat in Seat.objects.filter(table=table_id)]


@pytest.fixture
def post():
    return lambda player, path, **body: Caller(player).post(f"/api/v1{path}", body, "application/json")


@pytest.fixture
def page_posts(client):
    """The API as the site's own pages call it: signed in, and with no token."""

    def post(player, path, **body):
        client.force_login(player)
        return client.post(f"/api/v1{path}", body, "application/json")

    return post


@pytest.fixture
def guest(db):
    return add_guest()


@pytest.fixture
def get():
    return lambda player, path: Caller(player).get(f"/api/v1{path}").json()


@pytest.fixture
def heard(django_capture_on_commit_callbacks):
    """What a table's sockets are sent while a move is made."""

    def commit(move):
        with django_capture_on_commit_callbacks(execute=True):
            move()

    @async_to_sync
    async def listen(table, move):
        layer = get_channel_layer()
        channel = await layer.new_channel()
        await layer.group_add(pushes.table_group(table.id), channel)
        await sync_to_async(commit)(move)
        await layer.group_send(pushes.table_group(table.id), {"type": "end"})
        messages = []
        while "text" in (event := await layer.receive(channel)):
            messages.append(json.loads(event["text"]))
        await layer.group_discard(pushes.table_group(table.id), channel)
        return messages

    return listen
