"""How many sockets one caller may hold open in this process, and how many all may."""

import resource
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.exceptions import PermissionDenied

from games.players.models import Player

# By player, or by a stranger's address. Only the event loop touches it, so it needs no lock.
open_sockets: Counter[int | str] = Counter()


def most_sockets(player: Player | None) -> int:
    return settings.MAX_SOCKETS_A_PLAYER if player else settings.MAX_SOCKETS_AN_ADDRESS


def is_full() -> bool:
    """Sockets leave a quarter of the process's open files to pages. A page that is refused one polls."""
    max_files, _hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    return max_files != resource.RLIM_INFINITY and open_sockets.total() >= max_files * 3 // 4


@contextmanager
def one_more_socket(caller: int | str, most: int) -> Iterator[None]:
    if open_sockets[caller] >= most or is_full():
        raise PermissionDenied
    open_sockets[caller] += 1
    try:
        yield
    finally:
        open_sockets[caller] -= 1
        if not open_sockets[caller]:
            del open_sockets[caller]
