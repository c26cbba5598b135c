"""Blocks and unblocks players. One who is blocked is not told: what they send just reaches nobody."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import Q, QuerySet

from games.players.models import Player
from games.players.signals import player_blocked


@transaction.atomic
def block(player: Player, other: Player) -> None:
    player.blocks.get_or_create(blocked=other)
    player_blocked.send(Player, player=player, other=other)


def unblock(player: Player, other: Player) -> None:
    player.blocks.filter(blocked=other).delete()


def has_blocked(player: Player, other: Player) -> bool:
    return player.blocks.filter(blocked=other).exists()


def is_blocked_by_any(player: Player, others: Iterable[Player]) -> bool:
    return player.blocked_by.filter(blocker__in=others).exists()


def blocked_either_way(player: Player) -> QuerySet[Player]:
    """Return the players whom this one has blocked, and those who have blocked this one."""
    return Player.objects.filter(
        Q(pk__in=player.blocks.values("blocked")) | Q(pk__in=player.blocked_by.values("blocker"))
    )
