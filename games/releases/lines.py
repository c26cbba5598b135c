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
    "short": StartingLines(Delivery(31, 13.5, 9.0, 86), Delivery(32.5, 17, 9.0, 72)),
    "long": StartingLines(Delivery(32, 21, 8.5, 86), Delivery(29, 19.5, 9.0, 86)),
    "dry": StartingLines(Delivery(23, 13.5, 9.0, 44), Delivery(30, 19.5, 9.0, 36)),
    "heavy": StartingLines(Delivery(26.5, 17, 7.0, 72), Delivery(28.5, 17.5, 7.0, 80)),
    "reverse": StartingLines(Delivery(13, 11.5, 9.0, 30), Delivery(29.5, 21, 9.0, 30)),
    "badlands": StartingLines(Delivery(12.5, 8, 8.5, 86), Delivery(31, 20.5, 9.0, 58)),
}


def starting_line(kit: Kit, pattern: Pattern, *, by_hand: bool) -> Delivery:
    if not kit.starting_line.hook:
        # A small ball goes straight down the middle. That is safe as it is, and no oil bends it.
        return kit.starting_line
    lines = TEN_PIN_LINES[pattern.name]
    return lines.by_hand if by_hand else lines.by_sliders
