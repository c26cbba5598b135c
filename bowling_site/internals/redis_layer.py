"""A production site's channel layer.

Remove it when channels_redis can send from synchronous code. Through `async_to_sync`, a request waits for the
event loop, and a worker opens a connection for every push.
"""

from collections.abc import Iterable
from typing import Any

from channels_redis.pubsub import RedisPubSubChannelLayer

from bowling_site.internals.shared_cache import shared_redis


class PublishingRedisLayer(RedisPubSubChannelLayer):  # type: ignore[misc]
    """The plain Redis layer lags under load, and drops its sockets when Redis restarts. This one does not."""

    def __init__(self, host: dict[str, Any], prefix: str = "asgi") -> None:
        super().__init__(hosts=[host], prefix=prefix)
        self.redis, self.prefix = shared_redis(host["address"]), prefix

    def publish(self, events: Iterable[tuple[str, dict[str, str]]]) -> None:
        """Send each event to its group, in one round trip."""
        pipeline = self.redis.pipeline(transaction=False)
        for group, event in events:
            pipeline.publish(f"{self.prefix}__group__{group}", self.serialize(event))
        pipeline.execute()
