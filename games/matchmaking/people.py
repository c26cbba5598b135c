from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from games.core.errors import Invalid
from games.players.lookup import players_named
from games.players.models import Player


def another_named(name: str, player: Player) -> Player:
    other = players_named(name).filter(is_active=True).first()
    if other is None:
        raise Invalid("no_such_player", _("Nobody bowls under that name."), field="name")
    if other == player:
        raise Invalid("yourself", _("That is your own name."), field="name")
    return other


def kept_from(player: Player) -> QuerySet[Player]:
    """Those whom this player has blocked, and those who have blocked this player."""
    return Player.objects.filter(
        Q(pk__in=player.blocks.values("blocked")) | Q(pk__in=player.blocked_by.values("blocker"))
    )
