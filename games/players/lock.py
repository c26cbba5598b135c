"""The lock on a player's row. docs/architecture.md says where it comes in the lock order."""

from games.players.models import Player


def lock_player(player: Player) -> Player:
    """Lock a player until the commit, and read them afresh. Others can still add rows that point to them."""
    return Player.objects.select_for_update(no_key=True).get(pk=player.pk)
