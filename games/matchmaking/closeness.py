"""Whom quick pairing prefers: the nearest rating, among those that the wait so far allows."""

from collections.abc import Iterable
from math import inf
from typing import NamedTuple

# Each is a wait in seconds, and how far apart two ratings may be once either player has waited that long.
MAX_GAPS = ((0, 100), (5, 200), (10, 400), (15, inf))


class Seeker(NamedTuple):
    """Somebody who wants an opponent."""

    rating: int
    waited_s: float


def max_gap(waited_s: float) -> float:
    return max(gap for after_s, gap in MAX_GAPS if after_s <= max(waited_s, 0))


def nearest_first(seeker: Seeker, hosts: Iterable[tuple[str, Seeker]]) -> list[str]:
    """List the tables whose hosts are near enough. Of two as near, the one who has waited longer is first."""
    ranked = sorted(
        (gap, -host.waited_s, order, table_id)
        for order, (table_id, host) in enumerate(hosts)
        if (gap := abs(host.rating - seeker.rating)) <= max_gap(max(host.waited_s, seeker.waited_s))
    )
    return [table_id for *_, table_id in ranked]
