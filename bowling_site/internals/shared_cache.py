"""The cache in which every web process counts towards the same limits."""

import logging
import sys
import time
from functools import cache, partialmethod
from typing import Any

from django.core.cache.backends.base import BaseCache
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache, RedisCacheClient
from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

logger = logging.getLogger(__name__)

TIMEOUT_S = 1
COOLDOWN_S = 5
INCREMENT_IF_THERE = "return redis.call('EXISTS', KEYS[1]) == 1 and redis.call('INCRBY', KEYS[1], ARGV[1])"


@cache
def shared_redis(url: str) -> Redis:
    """Return this process's pool of connections, which gives up quickly if Redis is down."""
    return Redis.from_url(
        url,
        socket_timeout=TIMEOUT_S,
        socket_connect_timeout=TIMEOUT_S,
        retry=Retry(NoBackoff(), 0),
        # A thread holds one at most. At the default of 100, a burst of requests would pass for an outage.
        max_connections=sys.maxsize,
    )


class _SharedClient(RedisCacheClient):
    """Shares one connection pool. Under ASGI Django makes a cache for each request, each with its own.

    Remove this when Django's Redis cache shares its connections between requests.
    """

    def __init__(self, url: str) -> None:
        super().__init__([url])
        self.client = shared_redis(url)

    def get_client(self, key: object = None, *, write: bool = False) -> Any:
        return self.client

    def incr(self, key: Any, delta: int) -> Any:
        """Count in one step. Between Django's two a key may expire, and would then be kept for ever."""
        if (count := self.client.eval(INCREMENT_IF_THERE, 1, key, str(delta))) is None:
            raise ValueError(f"Key '{key}' not found.")
        return count

    def clear(self) -> bool:
        """Delete the cache's keys alone. Django would empty the database, which the broker shares."""
        # Each begins with the empty KEY_PREFIX and the cache's VERSION.
        for key in self.client.scan_iter(":1:*", count=1000):
            self.client.delete(key)
        return True


@cache
def _shared_backend(url: str) -> RedisCache:
    backend = RedisCache(url, {})
    vars(backend)["_cache"] = _SharedClient(url)
    return backend


class SharedCache(BaseCache):
    """Uses Redis, or this process's memory while Redis is down, so limits still hold and balls go on."""

    cooldown_ends_s = 0.0

    def __init__(self, url: str, params: dict[str, Any]) -> None:
        super().__init__(params)
        self.shared = _shared_backend(url)
        self.own = LocMemCache(params.get("NAME", url), params)

    def _ask(self, method: str, *args: Any, **kwargs: Any) -> Any:
        if time.monotonic() >= SharedCache.cooldown_ends_s:
            try:
                return getattr(self.shared, method)(*args, **kwargs)
            except RedisError as error:
                logger.warning("Redis is down, so this process counts limits alone: %s", error)
                # Or else a Redis that hangs would hold up every request.
                SharedCache.cooldown_ends_s = time.monotonic() + COOLDOWN_S
        return getattr(self.own, method)(*args, **kwargs)

    add = partialmethod(_ask, "add")
    get = partialmethod(_ask, "get")
    set = partialmethod(_ask, "set")
    incr = partialmethod(_ask, "incr")
    delete = partialmethod(_ask, "delete")
    clear = partialmethod(_ask, "clear")
