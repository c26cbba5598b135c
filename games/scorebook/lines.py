"""A bowler's entries as a scored line, which can be written as text or JSON."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from games.rules import Card, CardJson, IllegalBall, Ruleset, read_card, write_card
from games.rules.errors import BallError
from games.rules.frames import ClosedFrame, Frame
from games.rules.symbols import plainly, write_symbol
from games.scorebook.entries import Entries, blank_entries, fit

HOLE = "?"
_LONE_HOLE = re.compile(r"(?:^|\s)\?(?=\s|$)")


@dataclass(frozen=True)
class Line:
    """One bowler's line on a score sheet, up to the last frame that has a ball.

    Unlike a `Card`, it may have a hole: a frame that lacks a ball because a correction dropped it.
    """

    ruleset: Ruleset
    frames: tuple[Frame, ...]

    @classmethod
    def of(cls, ruleset: Ruleset, entries: Sequence[Sequence[str]]) -> "Line":
        begun = max((number for number, balls in enumerate(entries, 1) if balls), default=0)
        frames = (fit(ruleset, number, balls)[0] for number, balls in enumerate(entries[:begun], 1))
        return cls(ruleset, tuple(frames))

    @classmethod
    def from_text(cls, ruleset: Ruleset, text: str) -> "Line":
        """Read what `as_text` writes, or raise a CardError."""
        entries: Entries = []
        for run in _LONE_HOLE.split(text):
            card = _read_run(ruleset, run, frames_before=len(entries))
            entries += entries_of(card)[: len(card.frames)]
            # The hole that follows is the rest of an open frame, or else a whole frame.
            if not card.frames or isinstance(card.frames[-1], ClosedFrame):
                entries.append([])
        return cls.of(ruleset, entries)

    @property
    def card(self) -> Card:
        """The part of the line that can be added up, which ends at the first hole."""
        is_closed = [isinstance(frame, ClosedFrame) for frame in self.frames]
        return Card(self.ruleset, self.frames[: [*is_closed, False].index(False) + 1])

    @property
    def best_possible(self) -> int:
        return Card(self.ruleset, self.frames).best_possible

    def as_json(self) -> CardJson:
        scored = self.card.as_json()
        for frame in Card(self.ruleset, self._past_the_hole).as_json()["frames"]:
            frame["total"] = None
            scored["frames"].append(frame)
        return scored

    def as_text(self) -> str:
        """Write the line in the rules' notation, with a `?` for each hole."""
        if not self._past_the_hole:
            return write_card(self.card)
        rest = Line(self.ruleset, self._past_the_hole)
        return f"{write_card(self.card).strip()} {HOLE} {rest.as_text()}".strip()

    @property
    def _past_the_hole(self) -> tuple[Frame, ...]:
        return self.frames[len(self.card.frames) :]


def _read_run(ruleset: Ruleset, text: str, frames_before: int) -> Card:
    """Read the frames between two holes, as a shorter game that ends where the whole one does."""
    if frames_before >= ruleset.frames:
        raise IllegalBall(ruleset.frames, 1, _("there is no frame after this %s") % HOLE)
    try:
        return read_card(text, replace(ruleset, frames=ruleset.frames - frames_before))
    except BallError as error:
        raise type(error)(frames_before + error.frame, error.ball, error.reason) from error


def entries_of(card: Card | Line) -> Entries:
    """A list of entries for each frame of the game, empty where it has not begun."""
    begun = [[plainly(write_symbol(box)) for box in frame.boxes] for frame in card.frames]
    return begun + blank_entries(card.ruleset)[len(begun) :]
