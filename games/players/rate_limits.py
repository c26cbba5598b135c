"""The limits on requests, wrong passwords, wrong codes and new guests. All are counted in the cache."""

import time
from dataclasses import dataclass
from hashlib import sha256
from ipaddress import IPv6Address, IPv6Network, ip_address

from allauth.account.adapter import get_adapter
from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.core.errors import RateLimited
from games.players.models import Player

MINUTE_S = 60
HOUR_S = 3600


class TooManyRequests(RateLimited):
    def __init__(self, wait_s: int) -> None:
        super().__init__("too_many_requests", _("That is too many requests. Try again in a minute."))
        self.headers = {"Retry-After": str(wait_s)}


def count_request(request: HttpRequest, player: Player | None) -> None:
    minute, second = divmod(int(time.time()), MINUTE_S)
    key = f"requests:{minute}:{caller_of(request, player)}"
    if _add_one(key) > settings.REQUESTS_A_MINUTE:
        raise TooManyRequests(wait_s=MINUTE_S - second)


def caller_of(request: HttpRequest, player: Player | None) -> int | str:
    """Say whose limit a request counts against: a player's own, or else their address's.

    Guests share their address's limit, or making more of them would raise it.
    """
    return player.pk if player and not player.is_guest else client_address(request)


def client_address(request: HttpRequest) -> str:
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


@dataclass(frozen=True, slots=True)
class SlotLimit:
    """Allows `size` of something in any period. Each holds a slot in the cache, so no lock is needed.

    allauth's own limit also counts passwords still being checked, and shuts out a club signing in together.
    """

    owner: str
    size: int
    period_s: int

    @property
    def slots(self) -> list[str]:
        return [f"{self.owner}:{number}" for number in range(self.size)]

    def is_used_up(self) -> bool:
        return all(cache.get(slot) for slot in self.slots)

    def use_one(self) -> bool:
        """Count one more. Return False if the limit was already reached."""
        return self.take_slot() is not None

    def take_slot(self) -> str | None:
        """Count one more, and return its slot to `give_back`, or None if the limit was already reached."""
        return next((slot for slot in self.slots if cache.add(slot, True, timeout=self.period_s)), None)

    def give_back(self, slot: str) -> None:
        cache.delete(slot)

    def restore(self) -> None:
        cache.delete_many(self.slots)


def password_limit_for_name(name: str) -> SlotLimit:
    # Upper case first, since PostgreSQL matches a name that way, and so takes a dotless i for an i.
    digest = sha256(name.upper().lower().encode(errors="replace")).hexdigest()
    return SlotLimit(f"guesses:{digest}", *settings.MAX_WRONG_PASSWORDS_PER_NAME)


def password_limit_for_address(request: HttpRequest) -> SlotLimit:
    return SlotLimit(f"guesses:{client_address(request)}", *settings.MAX_WRONG_PASSWORDS_PER_ADDRESS)


def code_limits_for(app_id: int) -> list[SlotLimit]:
    """List the limits on wrong codes. A new password leaves them, or a stolen mailbox could guess on.

    They are the app's, and so end with it: a command cannot reach the one-process server's cache.
    """
    return [
        SlotLimit(f"codes:{app_id}:{period_s}", size, period_s)
        for size, period_s in (settings.MAX_WRONG_CODES_AT_ONCE, settings.MAX_WRONG_CODES_A_DAY)
    ]


def guest_limit_for_address(request: HttpRequest) -> SlotLimit:
    return SlotLimit(f"guests:{client_address(request)}", settings.GUESTS_AN_HOUR, HOUR_S)
