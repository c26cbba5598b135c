from django.db.models import Q, QuerySet

from games.players.models import Player


def blocked_either_way(player: Player) -> QuerySet[Player]:
    """Those whom this player has blocked, and those who have blocked this player."""
    return Player.objects.filter(
        Q(pk__in=player.blocks.values("blocked")) | Q(pk__in=player.blocked_by.values("blocker"))
    )


def unblock(player: Player, other: Player) -> None:
    player.blocks.filter(blocked=other).delete()


def has_blocked(player: Player, other: Player) -> bool:
    return player.blocks.filter(blocked=other).exists()
