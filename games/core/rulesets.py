"""How a page shows a game: the names of its ruleset, lane and way, and the boxes of its paper card."""

from collections.abc import Collection
from typing import Any

from django.utils.translation import gettext_lazy as _

from games.core.errors import Invalid
from games.disciplines import DISCIPLINES
from games.rules import CANDLEPIN, DUCKPIN, FIVE_PIN, NO_TAP, RULESETS, TEN_PIN, WORLD, Ruleset

RULESET_TITLES = {
    TEN_PIN.name: _("Ten-pin"),
    CANDLEPIN.name: _("Candlepin"),
    DUCKPIN.name: _("Duckpin"),
    FIVE_PIN.name: _("Five-pin"),
    NO_TAP.name: _("No-tap"),
    WORLD.name: _("World scoring"),
}
ONLINE_RULESET_TITLES = {ruleset: RULESET_TITLES[ruleset] for ruleset in DISCIPLINES}
LANE_NAMES = {
    "classic": _("classic"),
    "house": _("house"),
    "sport": _("sport"),
    "short": _("short"),
    "long": _("long"),
    "dry": _("dry"),
    "heavy": _("heavy"),
    "reverse": _("reverse"),
    "badlands": _("badlands"),
}

# The two ways to bowl, by the value of `by_hand`. A title stands alone, and a name goes inside a sentence.
WAY_TITLES = {True: _("By hand"), False: _("By sliders")}
WAY_NAMES = {True: _("by hand"), False: _("by sliders")}
WAY_HINTS = {
    True: _("Aim, then flick the ball or time a meter. It takes skill."),
    False: _("Set four sliders, and the ball goes exactly there."),
}


class GameNamesMixin:
    """Names the game, lane and way of a model that has `ruleset`, `lane` and `by_hand`, such as a table."""

    ruleset: Any
    lane: Any
    by_hand: Any

    @property
    def game_title(self) -> str:
        return str(RULESET_TITLES[self.ruleset])

    @property
    def lane_name(self) -> str:
        return str(LANE_NAMES[self.lane])

    @property
    def way_name(self) -> str:
        return str(WAY_NAMES[self.by_hand])


def checked_ruleset(name: str, allowed: Collection[str] = RULESETS) -> Ruleset:
    """Return the ruleset that a request names, or raise Invalid."""
    if name not in allowed:
        raise Invalid(
            "bad_ruleset", _("The ruleset must be one of: %s.") % ", ".join(allowed), field="ruleset"
        )
    return RULESETS[name]


def boxes_of(ruleset: Ruleset) -> list[int]:
    """Return the number of boxes in each frame: one for each ball, with the last frame's fill balls."""
    if ruleset.is_roll_off:
        return [1]
    last = max(ruleset.balls_a_frame, 1 + ruleset.strike_bonus.next_balls, 2 + ruleset.spare_bonus.next_balls)
    return [ruleset.balls_a_frame] * (ruleset.frames - 1) + [last]
