"""The line that the controls are set to before a first ball.

It suits the pattern's typical lane. How a seat's own lane differs, and how it wears, is left to the bowler.
"""

from typing import NamedTuple

from physics import STARTING_LINE, Delivery, Kit, Pattern


class StartingLines(NamedTuple):
    """A line for the sliders, and the safe line, which leaves a hand more room for a miss."""

    by_sliders: Delivery
    by_hand: Delivery


_ON_MEDIUM_OIL = StartingLines(STARTING_LINE, Delivery(stance=27, target=16.5, speed=9.0, hook=68))

TEN_PIN_LINES = {
    "classic": _ON_MEDIUM_OIL,
    "house": _ON_MEDIUM_OIL,
    "sport": _ON_MEDIUM_OIL,
    "short": StartingLines(Delivery(14.5, 6.5, 9.0, 58), Delivery(17.5, 8.5, 6.0, 30)),
    "long": StartingLines(Delivery(28, 17.5, 8.0, 58), Delivery(28, 17.5, 8.0, 58)),
    "dry": StartingLines(Delivery(30, 18, 9.0, 30), Delivery(30, 18, 9.0, 30)),
    "heavy": StartingLines(Delivery(26.5, 16.5, 7.0, 86), Delivery(28, 17.5, 7.0, 86)),
    "reverse": StartingLines(Delivery(27, 16.5, 9.0, 60), Delivery(27, 16.5, 9.0, 60)),
    "badlands": StartingLines(Delivery(13, 8, 8.0, 86), Delivery(14.5, 9.5, 8.0, 86)),
}


def starting_line(kit: Kit, pattern: Pattern, *, by_hand: bool) -> Delivery:
    if not kit.starting_line.hook:
        # A small ball goes straight down the middle. That is safe as it is, and no oil bends it.
        return kit.starting_line
    lines = TEN_PIN_LINES[pattern.name]
    return lines.by_hand if by_hand else lines.by_sliders
