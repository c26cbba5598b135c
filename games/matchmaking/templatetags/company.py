from django import template

from games.matchmaking.actions import cheers
from games.matchmaking.models import Search
from games.players import blocks
from games.tables.actions.seating import DEFAULT_BOT_LEVEL
from games.tables.models import Status, Table

register = template.Library()
register.filter("has_blocked", blocks.has_blocked)


@register.simple_tag
def on_offer() -> dict[str, object]:
    return {"cheers": cheers.CHEERS, "bot": DEFAULT_BOT_LEVEL}


@register.filter
def is_search(table: Table) -> bool:
    return table.status == Status.WAITING and Search.objects.filter(table=table).exists()


@register.filter
def players_gone(table: Table) -> list[int]:
    """Those who are suspended or have deleted their accounts, and so have no profile."""
    return list(table.seats.filter(player__is_active=False).values_list("player", flat=True))
