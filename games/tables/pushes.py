"""Telling sockets of a change, once it is committed. A push that fails is made up for by the heartbeat."""

import asyncio
import json

from asgiref.sync import async_to_sync
from channels import DEFAULT_CHANNEL_LAYER
from channels.layers import channel_layers
from django.db import transaction

from games.tables.match import Match
from games.tables.models import Roll
from games.tables.state import Json, roll_state, table_state

LOBBY_GROUP = "lobby"

# Sends take turns on one connection, so behind a frozen Redis its own timeouts would add up.
PATIENCE_S = 1


def table_group(table_id: str) -> str:
    return f"table.{table_id}"


def table_message(match: Match, roll: Roll | None = None) -> Json:
    message = {"type": "table", "version": match.table.version, "table": table_state(match)}
    return message | {"type": "roll", "roll": roll_state(match, roll)} if roll else message


def push_table(match: Match, roll: Roll | None = None) -> None:
    push(table_group(match.table.id), table_message(match, roll))


def push_lobby() -> None:
    push(LOBBY_GROUP, {"type": "lobby"})


def push(group: str, message: Json) -> None:
    # Encoded here, once, and not by each socket.
    event = {"type": "forward", "text": json.dumps(message, separators=(",", ":"))}

    def send() -> None:
        async_to_sync(send_promptly)(group, event)

    transaction.on_commit(send, robust=True)


async def send_promptly(group: str, event: Json) -> None:
    async with asyncio.timeout(PATIENCE_S):
        await channel_layers[DEFAULT_CHANNEL_LAYER].group_send(group, event)
