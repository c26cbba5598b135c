"""Sending a message to the sockets in a group. It may be lost, so a page must be able to do without it."""

from collections.abc import Iterable, Mapping
from typing import Protocol, cast

from channels.layers import get_channel_layer
from django.db import transaction
from pydantic_core import to_json


class PublishingLayer(Protocol):
    """What both of the site's channel layers add to Channels' own: a send that needs no event loop."""

    def publish(self, events: Iterable[tuple[str, dict[str, str]]]) -> None: ...


def push(group: str, message: Mapping[str, object]) -> None:
    """Send the message once the transaction has committed. A failure is logged, and not raised."""
    transaction.on_commit(lambda: send_together([([group], message)]), robust=True)


def send_together(messages: Iterable[tuple[list[str], Mapping[str, object]]]) -> None:
    """Send each message to its groups now, in order."""
    # Encoded here, and not by each socket.
    texts = [(groups, to_json(message).decode()) for groups, message in messages]
    publish([(group, {"type": "forward", "text": text}) for groups, text in texts for group in groups])


def publish(events: list[tuple[str, dict[str, str]]]) -> None:
    cast(PublishingLayer, get_channel_layer()).publish(events)
