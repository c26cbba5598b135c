"""Twice running, no more."""

from collections.abc import Sequence
from typing import TypeVar

Delivery = TypeVar("Delivery")


def barred(bowled: Sequence[Delivery]) -> Delivery | None:
    """The delivery that a seat may not bowl next, given its own so far, whatever the rack or frame."""
    if len(bowled) >= 2 and bowled[-1] == bowled[-2]:
        return bowled[-1]
    return None
