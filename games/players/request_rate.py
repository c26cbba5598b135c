"""The limit on requests. A player has an allowance of their own; strangers share their address's."""

import time
from ipaddress import IPv6Address, IPv6Network, ip_address

from allauth.account.adapter import get_adapter
from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.core.errors import TooOften
from games.players.models import Player

MINUTE_S = 60


class TooManyRequests(TooOften):
    def __init__(self, wait_s: int) -> None:
        super().__init__("too_many_requests", _("That is too many requests. Try again in a minute."))
        self.wait_s = wait_s


def count_request(request: HttpRequest, player: Player | None) -> None:
    minute, second = divmod(int(time.time()), MINUTE_S)
    key = f"requests:{minute}:{caller_of(request, player)}"
    if _add_one(key) > settings.REQUESTS_A_MINUTE:
        raise TooManyRequests(wait_s=MINUTE_S - second)


def caller_of(request: HttpRequest, player: Player | None) -> int | str:
    return player.pk if player else address_of(request)


def address_of(request: HttpRequest) -> str:
    address = ip_address(get_adapter().get_client_ip(request))
    if isinstance(address, IPv6Address):
        # One home is given a whole /64, and may use any address in it.
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)


def _add_one(key: str) -> int:
    while True:
        try:
            return cache.incr(key)
        except ValueError:
            if cache.add(key, 1, timeout=2 * MINUTE_S):
                return 1
