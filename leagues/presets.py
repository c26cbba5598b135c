"""The numbers that a new league starts with."""

from typing import Any

from django.db import models
from django.utils.translation import gettext_lazy as _

from leagues.models import Venue

PERFECT_GAME = 300

# On a lane that never wears, two lines in turn bowl 300.
ONLINE_LANES = ("house", "sport")

# Online, somebody who reads the lane averages about 250 (docs/lanes.md), and the basis must clear that.
# A newcomer enters at what repeating a good line scores, so that a good one gets no windfall.
DEFAULTS: dict[tuple[str, str], dict[str, Any]] = {
    ("ten-pin", Venue.ALLEY): {"handicap_basis": 220, "vacancy_score": 120},
    ("ten-pin", Venue.ONLINE): {
        "lane": "house",
        "handicap_basis": 260,
        "vacancy_score": 150,
        "stated_average": 190,
        "most_drop": 10,
    },
}


class Preset(models.TextChoices):
    TEAM = "team", _("Team handicap")
    SINGLES = "singles", _("Singles handicap")
    SCRATCH = "scratch", _("Scratch")


PRESETS: dict[str, dict[str, int]] = {
    Preset.TEAM: {"team_size": 4, "handicap_percent": 90},
    Preset.SINGLES: {"team_size": 1, "handicap_percent": 90},
    Preset.SCRATCH: {"team_size": 1, "handicap_percent": 0},
}


def defaults_for(ruleset: str, venue: str) -> dict[str, Any]:
    return DEFAULTS[ruleset, venue]
