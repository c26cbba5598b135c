"""What each day's open is like. It follows from the date, so a page can show it before anybody enters."""

from dataclasses import dataclass
from datetime import date, timedelta

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.core.dates import end_of_utc_day
from leagues.tournaments.cast import Bot, choose_bots
from leagues.tournaments.models import Kind, Tournament

# There are eight, so a day of the week does not keep its pattern. Easier and harder ones take turns.
LANES = ("house", "long", "dry", "sport", "short", "reverse", "heavy", "badlands")
GAMES = 2
# Long enough for a phone call. The result waits for a running game, so it cannot be days.
CLOCK_S = 15 * 60
LEVELS_BY_HAND = (1, 2, 2, 3)
LEVELS_BY_SLIDERS = (2, 3, 4, 5)


@dataclass(frozen=True, slots=True)
class DailyOpen:
    """The open of one day, in UTC, and one way."""

    day: date
    by_hand: bool

    @property
    def lane(self) -> str:
        return LANES[self.day.toordinal() % len(LANES)]

    @property
    def bots(self) -> list[Bot]:
        return choose_bots(LEVELS_BY_HAND if self.by_hand else LEVELS_BY_SLIDERS, seed=self.day.isoformat())

    @property
    def day_before(self) -> "DailyOpen":
        return DailyOpen(self.day - timedelta(days=1), self.by_hand)

    def stored(self) -> Tournament | None:
        return Tournament.objects.filter(day=self.day, by_hand=self.by_hand).first()

    def unsaved(self) -> Tournament:
        return Tournament(
            name=_("Daily open, %s") % date_format(self.day),
            kind=Kind.DAILY,
            day=self.day,
            is_public=True,
            lane=self.lane,
            by_hand=self.by_hand,
            clock_s=CLOCK_S,
            games=GAMES,
            opens_at=end_of_utc_day(self.day_before.day),
            closes_at=end_of_utc_day(self.day),
        )
