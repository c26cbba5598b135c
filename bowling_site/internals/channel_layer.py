"""The one-process site's channel layer. Remove it when Channels' own is safe to call from any thread."""

import asyncio
from typing import Any

from channels.layers import InMemoryChannelLayer


class OneLoopChannelLayer(InMemoryChannelLayer):
    """Hands a send from another thread to the sockets' loop, which would otherwise sleep through it."""

    loop: asyncio.AbstractEventLoop | None = None

    async def group_add(self, group: str, channel: str) -> None:
        self.loop = asyncio.get_running_loop()
        await super().group_add(group, channel)

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        if self.loop and self.loop.is_running():
            sending = asyncio.run_coroutine_threadsafe(super().group_send(group, message), self.loop)
            await asyncio.wrap_future(sending)
