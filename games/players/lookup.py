"""Finds a player by a name that somebody typed."""

from django.db.models import QuerySet
from django.db.models.functions import Lower
from django.utils.translation import gettext as _

from games.core.errors import Invalid
from games.players.models import Player


def players_named(name: str) -> QuerySet[Player]:
    """Match the name in any letter case, to one player or none. Unlike `iexact`, it can use the index."""
    return Player.objects.alias(lower_name=Lower("username")).filter(lower_name=name.lower())


def other_player_named(name: str, player: Player) -> Player:
    other = players_named(name).filter(is_active=True).first()
    if other is None:
        raise Invalid("no_such_player", _("Nobody bowls under that name."), field="name")
    if other == player:
        raise Invalid("yourself", _("That is your own name."), field="name")
    return other
