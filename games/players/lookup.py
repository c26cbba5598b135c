"""Finding a player by a name that somebody typed."""

from django.db.models import QuerySet
from django.db.models.functions import Lower

from games.players.models import Player


def players_named(name: str) -> QuerySet[Player]:
    """The one player with this name in any letter case, or none. Unlike `iexact`, it can use the index."""
    return Player.objects.alias(lower_name=Lower("username")).filter(lower_name=name.lower())
