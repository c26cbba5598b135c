from django import template

from games.company.actions import blocking, courtesies
from games.tables.views import FIRST_BOT_LEVEL

register = template.Library()
register.filter("has_blocked", blocking.has_blocked)


@register.simple_tag
def on_offer() -> dict[str, object]:
    return {"cheers": courtesies.CHEERS, "bot": FIRST_BOT_LEVEL}
