"""Counts the days running on which a player has made the leave of the day."""

from dataclasses import dataclass
from datetime import date, timedelta

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.players.models import Player


@dataclass(frozen=True, slots=True)
class Streak:
    """How many days running a player has made the leave of the day."""

    days: int
    made_today: bool
    made_late: bool = False  # yesterday's leave has just been made, after midnight

    def __str__(self) -> str:
        if self.made_late:
            words = ngettext(
                "Made in time for yesterday. Streak: %d day.",
                "Made in time for yesterday. Streak: %d days.",
                self.days,
            )
        elif self.made_today:
            words = ngettext("Made today. Streak: %d day.", "Made today. Streak: %d days.", self.days)
        elif self.days:
            words = ngettext(
                "Make it to keep your streak of %d day.", "Make it to keep your streak of %d days.", self.days
            )
        else:
            return _("Make it to start a streak.")
        return words % self.days


def streak_of(player: Player, today: date) -> Streak:
    """Count a player's streak. One that reached yesterday lasts until today is over."""
    made = set(player.daily_makes.values_list("day", flat=True))
    latest = today if today in made else today - timedelta(1)
    days = 0
    while latest - timedelta(days) in made:
        days += 1
    return Streak(days, today in made)
