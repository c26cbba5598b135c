"""How a page shows a game: the names of its ruleset and its lane, and the boxes of its paper card."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from games.rules import CANDLEPIN, DUCKPIN, FIVE_PIN, NO_TAP, TEN_PIN, WORLD, Ruleset

RULESET_TITLES = {
    TEN_PIN.name: _("Ten-pin"),
    CANDLEPIN.name: _("Candlepin"),
    DUCKPIN.name: _("Duckpin"),
    FIVE_PIN.name: _("Five-pin"),
    NO_TAP.name: _("No-tap"),
    WORLD.name: _("World scoring"),
}
LANE_NAMES = {"classic": _("classic"), "house": _("house"), "sport": _("sport")}


class GameNamesMixin:
    """Names the game and the lane of a model that has `ruleset` and `lane`, such as a table."""

    ruleset: Any
    lane: Any

    @property
    def game_title(self) -> str:
        return str(RULESET_TITLES[self.ruleset])

    @property
    def lane_name(self) -> str:
        return str(LANE_NAMES[self.lane])


def boxes_of(ruleset: Ruleset) -> list[int]:
    """Return the number of boxes in each frame: one for each ball, with the last frame's fill balls."""
    last = max(ruleset.balls_a_frame, 1 + ruleset.strike_bonus.next_balls, 2 + ruleset.spare_bonus.next_balls)
    return [ruleset.balls_a_frame] * (ruleset.frames - 1) + [last]
