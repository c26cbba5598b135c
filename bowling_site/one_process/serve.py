"""The `serve` command, which runs Daphne, the worker and beat until it is stopped."""

import atexit
import os
import sys
from contextlib import ExitStack
from ipaddress import ip_address

import ifaddr
from channels.layers import get_channel_layer
from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server
from django.conf import settings

from bowling_site.one_process.startup import set_up_to_serve
from bowling_site.one_process.stopping import close_connections, exit_within

LOOPBACK = ("127.0.0.1", "localhost", "::1")
EVERY_ADDRESS = ("0.0.0.0", "::")


def serve(host: str, port: int) -> None:
    address = address_of(network_address() if host in EVERY_ADDRESS else host, port)
    if host not in LOOPBACK:
        os.environ.setdefault("SITE_URL", address)
    set_up_to_serve()
    atexit.register(close_connections)
    if not run(host, port, url=settings.SITE_URL or address):
        sys.exit(f"Cannot listen on {host}, port {port}. If something else is using it, try another --port.")
    exit_within()


def address_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def network_address() -> str:
    """Return the address at which others on this machine's network can reach it."""
    own = (ip_address(str(ip.ip)) for card in ifaddr.get_adapters() for ip in card.ips if ip.is_IPv4)
    return next((str(ip) for ip in own if not (ip.is_loopback or ip.is_link_local)), LOOPBACK[0])


def run(host: str, port: int, url: str) -> bool:
    """Serve until stopped. Return False if the port was not free."""
    from bowling_site.asgi import application
    from bowling_site.internals.celery_threads import worker_and_beat
    from games.players.first_admin import advice_if_no_admin

    # It is made on first use, and two threads that got there together would make two.
    get_channel_layer()
    greeting = "\n".join(filter(None, [f"Second Arrow is open at {url}/", advice_if_no_admin()]))

    with ExitStack() as stack:

        def ready() -> None:
            stack.enter_context(worker_and_beat())
            print(greeting, flush=True)

        server = Server(application, build_endpoint_description_strings(host, port), ready_callable=ready)
        server.run()
    return bool(server.listening_addresses)
