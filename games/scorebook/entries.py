"""What a scorer enters for one ball: a symbol of the notation, or the pins left, as in `left:7-10`.

Either may end in `(F)`, for a five-pin foul.
"""

from collections.abc import Sequence
from typing import TypeAlias

from games.rules import Ball, CardError, IllegalBall, PinSet, Ruleset
from games.rules.frames import ClosedFrame, FirstBall, Frame, FrameInPlay
from games.rules.symbols import PENALTY, read_symbol

LEFT = "left:"
ENTRY_PATTERN = r"^(F|([X/-]|S?[1-9][0-9]?|left:([1-9]|10)(-([1-9]|10)){0,9})(\(F\))?)$"

Entries: TypeAlias = list[list[str]]
"""One bowler's entries, with a list for each frame of the game."""


def enter(ruleset: Ruleset, frame: FrameInPlay, entry: str) -> Frame:
    """The frame after this entry. Raises a CardError if it could not have been bowled."""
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
        raise frame.refusal(f"the {leave - standing} was not standing")
    if deck.standing is not None:
        return Ball.knocking(standing - leave)
    if (worth := ruleset.layout.worth(leave)) > deck.worth:
        raise frame.refusal(f"{worth} is more than the {deck.worth} that stood before it")
    return Ball.counting(deck.worth - worth)


def fit(ruleset: Ruleset, number: int, entries: Sequence[str]) -> tuple[Frame, CardError | None]:
    """The frame as far as its entries fit, and why the next does not. Any after that faced unknown pins."""
    frame: Frame = FirstBall.of_frame(ruleset, number)
    for entry in entries:
        if isinstance(frame, ClosedFrame):
            return frame, IllegalBall(number, len(frame.boxes) + 1, "the frame is over")
        try:
            frame = enter(ruleset, frame, entry)
        except CardError as error:
            return frame, error
    return frame, None
