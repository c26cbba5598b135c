"""A picture of a lane's oil, with a sentence on how to play it."""

from typing import Any

from django import template
from django.utils.translation import gettext as _

from games.core.figures.oil import picture_of
from games.core.lanes import LANE_TIPS, SMALL_BALL_TIP, is_tournament_pattern
from games.core.rulesets import LANE_NAMES
from games.disciplines import DISCIPLINES
from games.players.preferences import preferences_of
from games.releases import starting_line
from games.rules import TEN_PIN
from physics import Delivery, Hand, Pattern
from physics.lanes import FOOT_M

register = template.Library()
register.filter(is_tournament_pattern)


@register.filter
def lane_tip(lane: str) -> str:
    return str(LANE_TIPS[lane])


@register.inclusion_tag("figures/oil.html", takes_context=True)
def oil_picture(
    context: template.RequestContext,
    lane: str,
    ruleset: str = TEN_PIN.name,
    *,
    by_hand: bool = False,
    hand: str | None = None,
    caption: bool = True,
    key: bool = True,
) -> dict[str, Any]:
    """Draw the oil and the starting line of that game and way. The hand is the reader's, unless given.

    The caption has the lane's name, how to play it and, with `key`, what the colours mean.
    """
    kit = DISCIPLINES[ruleset].kit
    pattern = kit.patterns[lane]
    line = starting_line(kit, pattern, by_hand=by_hand)
    return {
        "picture": picture_of(pattern, line),
        "name": LANE_NAMES[lane],
        "description": _description(pattern, line),
        "tip": LANE_TIPS[lane] if line.hook or not pattern.wears else SMALL_BALL_TIP,
        "is_left_handed": (hand or preferences_of(context.request).hand) == Hand.LEFT,
        "has_caption": caption,
        "has_key": key,
    }


def _description(pattern: Pattern, line: Delivery) -> str:
    lengths_ft = {board: round(length_mm / 1000 / FOOT_M) for board, length_mm in pattern.outline}
    return _(
        "The %(name)s lane from above. Its oil is %(edge)d feet long at the edge, %(second_arrow)d at the "
        "second arrow and %(middle)d in the middle. The starting line is stance %(stance)g, "
        "target %(target)g."
    ) % {
        "name": LANE_NAMES[pattern.name],
        "edge": lengths_ft[1],
        "second_arrow": lengths_ft[10],
        "middle": lengths_ft[20],
        "stance": line.stance,
        "target": line.target,
    }
