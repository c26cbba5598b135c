"""The numbers with which a page reads a flick or the meter, and turns it into a release.

They are data so that they can be tuned in one place. A log holds only releases, so changing them alters
no game that has been bowled.
"""

from dataclasses import dataclass
from math import log

from games.releases.mapping import Release
from games.releases.misses import UNTRAINED


@dataclass(frozen=True, slots=True)
class FlickReading:
    """A flick is timed and measured where it crosses three lines above the press: A, B and C."""

    lines_px: tuple[int, int, int] = (20, 60, 100)
    # From A to C. Anything slower could be steered.
    max_ms: int = 200
    max_lean_deg: int = 45
    # A finger at rest sends no samples, so a gap this long between two of them was a rest.
    rest_ms: int = 50
    # What stands in for a habit until there is one: straight up, and 60 ms from A to C.
    typical: tuple[float, float, float] = (0, -log(60), 0)


@dataclass(frozen=True, slots=True)
class MeterReading:
    """One press starts the needle. The next sets the pace, and the last sets the lean."""

    # After the first press. Each falls on a beat of the tone.
    marks_ms: tuple[int, int] = (800, 1600)
    beat_ms: int = 200
    # A press counts from this long before its mark until this long after.
    window_ms: int = 300
    late_ms_a_pace: int = 150
    late_ms_a_degree: int = 7


@dataclass(frozen=True, slots=True)
class HabitReading:
    """A release is a flick less the median of the bowler's latest ones."""

    length: int = 9
    # This many make a habit, so it is also the length of the warm-up.
    min_length: int = 3
    # Until then no flaw counts for more than this, which is an untrained hand's usual one.
    max_flaws: Release = Release(*UNTRAINED)  # noqa: RUF009  # It is frozen.
    # No warm-up is offered with less than this on the clock.
    warm_up_needs_ms: int = 30_000


@dataclass(frozen=True, slots=True)
class Reading:
    flick: FlickReading = FlickReading()
    meter: MeterReading = MeterReading()
    habit: HabitReading = HabitReading()


READING = Reading()
