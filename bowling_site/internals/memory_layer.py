"""The one-process site's channel layer.

Remove it when Channels' own is safe to call from any thread, and a message costs the same however many
sockets are open.
"""

import asyncio
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from channels.exceptions import ChannelFull
from channels.layers import InMemoryChannelLayer

CLEAN_EVERY_S = 1


class OneLoopChannelLayer(InMemoryChannelLayer):
    """Hands a send from another thread to the sockets' loop, which would otherwise sleep through it."""

    loop: asyncio.AbstractEventLoop | None = None
    clean_at_s = 0.0

    async def group_add(self, group: str, channel: str) -> None:
        self.loop = asyncio.get_running_loop()
        await super().group_add(group, channel)

    def publish(self, events: Iterable[tuple[str, dict[str, str]]]) -> None:
        """Send each event to its group, from any thread. It does not wait, but keeps the order."""

        async def send_each() -> None:
            for group, event in events:
                await self.group_send(group, event)

        if self.loop and self.loop.is_running():
            asyncio.run_coroutine_threadsafe(send_each(), self.loop)

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        """Channels starts a task for each member, though a send never waits."""
        self._clean_expired()
        for channel in list(self.groups.get(group, ())):
            with suppress(ChannelFull):
                await self.send(channel, message)

    def _clean_expired(self) -> None:
        """Channels goes through every socket, for each message that is sent or received."""
        if time.monotonic() >= self.clean_at_s:
            self.clean_at_s = time.monotonic() + CLEAN_EVERY_S
            super()._clean_expired()  # type: ignore[misc]
