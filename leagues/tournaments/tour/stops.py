"""The stops of the tour, as plain values. `bin/bench tour` measures how hard each is."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from games.translation import gettext, gettext_noop
from leagues.tournaments.cast import Bot, choose_bots


@dataclass(frozen=True, slots=True)
class Look:
    """A finish for a ball. `lane/ball-looks.js` paints it."""

    name: str
    english_title: str

    @property
    def title(self) -> str:
        return gettext(self.english_title)


@dataclass(frozen=True, slots=True)
class Stop:
    """A short tournament of ten-pin that ends in a stepladder. A field is its bots' levels."""

    number: int
    english_title: str
    lane: str
    games: int
    finalists: int
    field_by_hand: tuple[int, ...]
    # Scores by sliders are far higher.
    field_by_sliders: tuple[int, ...]
    prize: Look

    @property
    def title(self) -> str:
        return gettext(self.english_title)

    @property
    def bowlers(self) -> int:
        return 1 + len(self.field_by_hand)

    def levels(self, *, by_hand: bool) -> tuple[int, ...]:
        return self.field_by_hand if by_hand else self.field_by_sliders

    def bots(self, *, by_hand: bool) -> list[Bot]:
        """Name the field. It is the same at every attempt, so that a player has rivals."""
        return choose_bots(self.levels(by_hand=by_hand), seed=f"stop {self.number}")


_ = gettext_noop
# fmt: off
_STOPS = (
    Stop(1, _("Maple Lanes Open"), "house", 1, 3,
         (1, 1, 1, 1, 2), (2, 3, 3, 3, 3), Look("maple", _("Maple"))),
    Stop(2, _("Oil Town Classic"), "heavy", 1, 3,
         (1, 2, 2, 2, 2), (3, 3, 3, 3, 4), Look("slick", _("Oil slick"))),
    Stop(3, _("Long Haul Open"), "long", 1, 4,
         (1, 2, 2, 2, 2, 2, 3), (3, 3, 3, 3, 3, 3, 4), Look("racer", _("Racer"))),
    Stop(4, _("Boardwalk Shootout"), "short", 2, 4,
         (2, 2, 2, 2, 2, 3, 3), (3, 4, 4, 4, 4, 4, 4), Look("surf", _("Surf"))),
    Stop(5, _("Dust Bowl"), "dry", 2, 4,
         (2, 2, 2, 2, 3, 3, 3), (4, 4, 4, 4, 4, 4, 4), Look("ember", _("Ember"))),
    Stop(6, _("Midnight Masters"), "sport", 2, 4,
         (2, 2, 3, 3, 3, 3, 3), (4, 4, 4, 4, 4, 4, 4), Look("galaxy", _("Galaxy"))),
    Stop(7, _("Looking Glass Cup"), "reverse", 2, 4,
         (3, 3, 3, 3, 3, 3, 4), (4, 5, 5, 5, 5, 5, 5), Look("mirror", _("Mirror"))),
    Stop(8, _("Badlands Championship"), "badlands", 3, 5,
         (3, 4, 4, 4, 4, 4, 4), (5, 5, 5, 5, 5, 5, 5), Look("gold", _("Gold"))),
)
# fmt: on
STOPS: Mapping[int, Stop] = MappingProxyType({stop.number: stop for stop in _STOPS})
