"""An entry is what a scorer enters for one ball: a mark such as `X`, or the pins left, as in `left:7-10`.

Either may end in `(F)`, for a five-pin foul.
"""

from collections.abc import Sequence
from typing import TypeAlias

from games.rules import Ball, CardError, IllegalBall, PinSet, Ruleset
from games.rules.frames import ClosedFrame, FirstBall, Frame, FrameInPlay
from games.rules.symbols import PENALTY, read_symbol
from games.translation import gettext as _

LEFT = "left:"
ENTRY_PATTERN = r"^(F|([X/-]|S?[1-9][0-9]?|left:([1-9]|10)(-([1-9]|10)){0,9})(\(F\))?)$"

Entries: TypeAlias = list[list[str]]
"""One bowler's entries, with a list for each frame of the game."""


def blank_entries(ruleset: Ruleset) -> Entries:
    return [[] for _frame in range(ruleset.frames)]


def enter(ruleset: Ruleset, frame: FrameInPlay, entry: str) -> Frame:
    """Return the frame after this entry, or raise a CardError if it could not have been bowled."""
    if entry.startswith(LEFT):
        ball = _leaving(ruleset, frame, leave_in(entry))
        return frame.roll(ruleset, ball.penalized() if entry.endswith(PENALTY) else ball)
    return frame.roll(ruleset, read_symbol(entry, frame))


def leave_in(entry: str) -> PinSet:
    return PinSet.of(*map(int, entry.removeprefix(LEFT).removesuffix(PENALTY).split("-")))


def _leaving(ruleset: Ruleset, frame: FrameInPlay, leave: PinSet) -> Ball:
    deck = frame.deck
    standing = ruleset.pins if deck.standing is None else deck.standing
    if not leave <= standing:
        raise frame.refusal(_("the %s was not standing") % (leave - standing))
    if deck.standing is not None:
        return Ball.knocking(standing - leave)
    if (worth := ruleset.layout.worth(leave)) > deck.worth:
        reason = _("%(left)d is more than the %(stood)d that stood before it")
        raise frame.refusal(reason % {"left": worth, "stood": deck.worth})
    return Ball.counting(deck.worth - worth)


def fit(ruleset: Ruleset, number: int, entries: Sequence[str]) -> tuple[Frame, CardError | None]:
    """Enter a frame's balls until one is impossible. Return the frame so far, and that ball's error."""
    frame: Frame = FirstBall.of_frame(ruleset, number)
    for entry in entries:
        if isinstance(frame, ClosedFrame):
            return frame, IllegalBall(number, len(frame.boxes) + 1, _("the frame is over"))
        try:
            frame = enter(ruleset, frame, entry)
        except CardError as error:
            return frame, error
    return frame, None
