from django import template
from django.contrib.auth.models import AnonymousUser

from games.players.models import Player
from games.tables.models import Table

register = template.Library()


@register.filter
def may_report_at(viewer: Player | AnonymousUser, table: Table) -> bool:
    """Whether to offer the link to report: the viewer has signed up, and another player has a seat."""
    if not isinstance(viewer, Player) or viewer.is_guest:
        return False
    return table.seats.filter(player__is_active=True).exclude(player=viewer).exists()
