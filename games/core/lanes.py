"""How a page speaks of each lane. The words suit either hand, so they never say left or right."""

from django.utils.translation import gettext_lazy as _

from games.core.rulesets import LANE_NAMES
from physics import PATTERNS

LANE_TITLES = {
    "classic": _("Classic: never changes"),
    "house": _("House: wears, but forgives"),
    "sport": _("Sport: wears, and is tight"),
    "short": _("Short: hooks early"),
    "long": _("Long: hooks late"),
    "dry": _("Dry: grips, and wears fast"),
    "heavy": _("Heavy: hardly hooks"),
    "reverse": _("Reverse: slick edges"),
    "badlands": _("Badlands: the hardest"),
}

# How to play each with a ten-pin ball.
LANE_TIPS = {
    "classic": _("This lane never changes, so a line that strikes once will strike again."),
    "house": _("Swing the ball out to the drier edge, which brings a wide one back."),
    "sport": _("The oil is flat and corrects nothing, so hit your target."),
    "short": _("The ball hooks early, so stand well inside and swing it out toward the edge."),
    "long": _("The ball hooks late, so keep it near the middle and give it plenty of hook."),
    "dry": _("The boards grip from the start, so bowl fast with little hook, and move your feet often."),
    "heavy": _("The ball skids all the way, so slow down and give it plenty of hook."),
    "reverse": _("A wide ball finds more oil and never comes back, so bowl fast and nearly straight."),
    "badlands": _("The oil is ragged and every ball cuts a rut, so watch each ball and keep moving."),
}
SMALL_BALL_TIP = _("A straight ball hardly feels the oil, but worn boards draw it aside, so watch for drift.")

_EVERYDAY_LANES = ("classic", "house", "sport")


def is_tournament_pattern(lane: str) -> bool:
    return lane not in _EVERYDAY_LANES


def lane_choices(*, wearing_only: bool = False) -> list[tuple[str, list[tuple[str, str]]]]:
    """List the lanes for a menu, with the everyday ones in a group before the rest."""
    lanes = [lane for lane in LANE_NAMES if PATTERNS[lane].wears or not wearing_only]
    return [
        (str(group), [(lane, str(LANE_TITLES[lane])) for lane in lanes if (lane in _EVERYDAY_LANES) == usual])
        for group, usual in ((_("Everyday lanes"), True), (_("Tournament patterns"), False))
    ]
