"""The numbers that a new league starts with."""

from math import ceil
from typing import Any

from django.db import models
from django.utils.translation import gettext_lazy as _

from games.disciplines import DISCIPLINES
from games.rules import CANDLEPIN, DUCKPIN, FIVE_PIN, NO_TAP, RULESETS, TEN_PIN, WORLD
from leagues.models import Venue

# The classic lane is left out: as it never wears, two lines in turn bowl a perfect game.
ONLINE_LANES = {"house": _("House"), "sport": _("Sport")}

# Round estimates of what the best bowler in an ordinary league averages.
GOOD_AT_AN_ALLEY = {
    TEN_PIN.name: 210,
    CANDLEPIN.name: 120,
    DUCKPIN.name: 140,
    FIVE_PIN.name: 250,
    NO_TAP.name: 235,
    WORLD.name: 230,
}

# Each is a percentage of a good average. The basis must be above that average. Online, a new bowler enters
# at about what repeating one good line scores, so that a strong newcomer does not get a large handicap.
BASIS_PERCENT = 104
NEWCOMER_PERCENT = 76
VACANCY_PERCENT = 61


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
    is_online = venue == Venue.ONLINE
    good = DISCIPLINES[ruleset].good_average if is_online else GOOD_AT_AN_ALLEY[ruleset]
    defaults = {
        "handicap_basis": min(ceil(good * BASIS_PERCENT / 1000) * 10, RULESETS[ruleset].perfect_score),
        "vacancy_score": good * VACANCY_PERCENT // 1000 * 10,
    }
    if not is_online:
        return defaults
    stated_average = round(good * NEWCOMER_PERCENT / 1000) * 10
    return defaults | {"lane": "house", "stated_average": stated_average, "most_drop": 10}
