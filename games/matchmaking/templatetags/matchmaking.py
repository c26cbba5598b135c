from django import template

from games.matchmaking.actions.cheers import CHEERS
from games.matchmaking.models import Search
from games.tables.actions.seating import DEFAULT_BOT_LEVEL
from games.tables.models import Status, Table

register = template.Library()


@register.simple_tag
def social_options(table: Table) -> dict[str, object]:
    """The cheers and the bot that a table's page offers, and the players who no longer have a profile."""
    gone = table.seats.filter(player__is_active=False).values_list("player", flat=True)
    return {"cheers": CHEERS, "bot": DEFAULT_BOT_LEVEL, "players_gone": gone}


@register.filter
def is_search(table: Table) -> bool:
    return table.status == Status.WAITING and Search.objects.filter(table=table).exists()
