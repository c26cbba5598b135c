"""What a host can ask for when opening a table, and the check that it makes a game."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from games.bots import LEVELS
from games.core.errors import Invalid
from games.disciplines import DISCIPLINES
from games.rules import FIVE_PIN, TEN_PIN
from games.tables import clocks
from games.tables.game_state import MAX_SEATS, MIN_SEATS_TO_PLAY_ON
from physics import CLASSIC, PATTERNS

DEFAULT_BOT_LEVEL = 2


@dataclass(frozen=True, slots=True)
class TableOptions:
    """What a host asks for.

    `seats` counts everybody. `bots` has a level for each bot, and `companions` has a name for each person
    who bowls on the host's phone.
    """

    ruleset: str = TEN_PIN.name
    lane: str = CLASSIC.name
    seats: int | None = None
    bots: Sequence[int] = ()
    clock_s: int | None = None
    private: bool = False
    by_hand: bool = False
    play_on: bool = False
    companions: Sequence[str] = ()
    is_roll_off: bool = False
    is_unlisted: bool = False

    @property
    def people(self) -> int:
        """How many players there are to be, each on their own device."""
        if self.seats is None:
            return 1 if self.bots or self.companions else 2
        return self.seats - len(self.bots) - len(self.companions)

    @property
    def seconds_a_ball(self) -> int:
        if self.clock_s is None:
            return clocks.DEFAULT_SOLO_CLOCK_S if self.people == 1 else clocks.DEFAULT_LIVE_CLOCK_S
        return self.clock_s

    def check(self) -> None:
        def require(holds: bool, field: str, detail: str) -> None:
            if not holds:
                raise Invalid("bad_table", detail, field=field)

        no_lane = _("Five-pin has no lane here. Keep a game from a real alley in the scorebook.")
        rulesets, lanes = ", ".join(DISCIPLINES), ", ".join(PATTERNS)
        require(self.ruleset != FIVE_PIN.name, "ruleset", no_lane)
        require(self.ruleset in DISCIPLINES, "ruleset", _("The ruleset must be one of: %s.") % rulesets)
        require(self.lane in PATTERNS, "lane", _("The lane must be one of: %s.") % lanes)
        seats = self.people + len(self.companions) + len(self.bots)
        require(1 <= seats <= MAX_SEATS, "seats", _("A table has one to four seats."))
        on_one_phone = self.people == 1 or not self.companions
        require(on_one_phone, "companions", _("With companions, the only other seats are yours and bots'."))
        can_play_on = seats >= MIN_SEATS_TO_PLAY_ON or not self.play_on
        require(can_play_on, "play_on", _("Only a table of three or four can play on."))
        require(self.people >= 1, "bots", _("The bots must leave a seat for you."))
        levels_exist = set(self.bots) <= LEVELS.keys()
        require(levels_exist, "bots", _("The levels of bots go from 1 to %d.") % max(LEVELS))
        clock_fits = clocks.MIN_CLOCK_S <= self.seconds_a_ball <= clocks.MAX_CLOCK_S
        require(clock_fits, "clock", _("The clock must be from 15 seconds to 7 days a ball."))


def rated_options(ruleset: str, *, by_hand: bool = False) -> TableOptions:
    """Give the options of a live game for two, on the most forgiving lane that is rated."""
    TableOptions(ruleset).check()
    lane = next(lane for lane in PATTERNS if lane in DISCIPLINES[ruleset].rated_lanes)
    return TableOptions(ruleset, lane, by_hand=by_hand)
