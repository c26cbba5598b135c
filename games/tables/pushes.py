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
TIMEOUT_S = 1


def table_group(table_id: str) -> str:
    return f"table.{table_id}"


def table_message(match: Match) -> Json:
    return {"type": "table", "version": match.table.version, "table": table_state(match)}


def push_table(match: Match, roll: Roll | None = None) -> None:
    message = table_message(match)

    def send_table() -> None:
        # A roll never changes, so the coach's search can wait until the table is unlocked.
        news = {"type": "roll", "roll": roll_state(match, roll)} if roll else {}
        send([table_group(match.table.id)], message | news)

    transaction.on_commit(send_table, robust=True)


def push_lobby() -> None:
    push(LOBBY_GROUP, {"type": "lobby"})


def own_lobby_group(player_id: int) -> str:
    return f"lobby.{player_id}"


def push_own_lobbies(*player_ids: int | None) -> None:
    """Tell just these players' lobbies of a change that nobody else's shows. A bot's None is passed over."""
    groups = [own_lobby_group(player_id) for player_id in player_ids if player_id]
    transaction.on_commit(lambda: send(groups, {"type": "lobby"}), robust=True)


def push(group: str, message: Json) -> None:
    transaction.on_commit(lambda: send([group], message), robust=True)


def send(groups: list[str], message: Json) -> None:
    # Encoded here, once, and not by each socket.
    event = {"type": "forward", "text": json.dumps(message, separators=(",", ":"))}
    async_to_sync(send_promptly)(groups, event)


async def send_promptly(groups: list[str], event: Json) -> None:
    async with asyncio.timeout(TIMEOUT_S):
        for group in groups:
            await channel_layers[DEFAULT_CHANNEL_LAYER].group_send(group, event)
