"""The limits on wrong passwords, for a name and for an address.

allauth's own limit counts an attempt as wrong until it has proved right, so it shuts out a club that signs in
together. Here only a wrong one counts.
"""

from dataclasses import dataclass
from hashlib import sha256

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest

from games.players.request_rate import address_of


@dataclass(frozen=True, slots=True)
class Allowance:
    """So many wrong passwords in any period. Each holds a slot in the cache, so no lock is needed."""

    owner: str
    size: int
    period_s: int

    @property
    def slots(self) -> list[str]:
        return [f"guesses:{self.owner}:{number}" for number in range(self.size)]

    def is_used_up(self) -> bool:
        return all(cache.get(slot) for slot in self.slots)

    def use_one(self) -> bool:
        """False if none was left."""
        return any(cache.add(slot, True, timeout=self.period_s) for slot in self.slots)

    def restore(self) -> None:
        cache.delete_many(self.slots)


def allowance_of_name(name: str) -> Allowance:
    # Upper case first, since PostgreSQL matches a name that way, and so takes a dotless i for an i.
    digest = sha256(name.upper().lower().encode(errors="replace")).hexdigest()
    return Allowance(digest, *settings.WRONG_PASSWORDS_A_NAME)


def allowance_of_address(request: HttpRequest) -> Allowance:
    return Allowance(address_of(request), *settings.WRONG_PASSWORDS_AN_ADDRESS)
