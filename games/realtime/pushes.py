"""Sending a message to the sockets in a group. It may be lost, so a page must be able to do without it."""

import asyncio
import json
from collections.abc import Iterable, Mapping

from asgiref.sync import async_to_sync
from channels import DEFAULT_CHANNEL_LAYER
from channels.layers import channel_layers
from django.db import transaction

# Sends take turns on one connection, so behind a frozen Redis its own timeouts would add up.
TIMEOUT_S = 1


def push(group: str, message: Mapping[str, object]) -> None:
    """Send the message once the transaction has committed. A failure is logged, and not raised."""
    transaction.on_commit(lambda: send([group], message), robust=True)


def send(groups: list[str], message: Mapping[str, object]) -> None:
    send_together([(groups, message)])


def send_together(messages: Iterable[tuple[list[str], Mapping[str, object]]]) -> None:
    """Send each message to its groups, in order, with one visit to the event loop."""
    # Encoded here, once, and not by each socket.
    texts = [(groups, json.dumps(message, separators=(",", ":"))) for groups, message in messages if groups]

    async def send_each() -> None:
        for groups, text in texts:
            await send_promptly(groups, {"type": "forward", "text": text})

    async_to_sync(send_each)()


async def send_promptly(groups: list[str], event: dict[str, str]) -> None:
    async with asyncio.timeout(TIMEOUT_S):
        for group in groups:
            await channel_layers[DEFAULT_CHANNEL_LAYER].group_send(group, event)
