"""The one-process site's channel layer.

Remove it when Channels' own is safe to call from any thread, and a message costs the same however many
sockets are open.
"""

import asyncio
import time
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

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        if self.loop is asyncio.get_running_loop():
            await self._send_to_each(group, message)
        elif self.loop and self.loop.is_running():
            sending = asyncio.run_coroutine_threadsafe(self._send_to_each(group, message), self.loop)
            await asyncio.wrap_future(sending)

    async def _send_to_each(self, group: str, message: dict[str, Any]) -> None:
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
