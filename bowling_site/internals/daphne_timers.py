"""Keeps Daphne pinging sockets and freeing finished requests when the machine's clock is set.

Remove this when Twisted's reactor and Daphne time themselves by the monotonic clock.
"""

from types import SimpleNamespace

from daphne import http_protocol, server, ws_protocol

from bowling_site.internals.steady_time import steady_seconds


def use_steady_time() -> None:
    server.reactor.seconds = steady_seconds
    for module in (server, http_protocol, ws_protocol):
        module.time = SimpleNamespace(time=steady_seconds)
