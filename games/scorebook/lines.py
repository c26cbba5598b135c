"""One bowler's line on a score sheet. Unlike a Card, it may have a hole where a correction dropped a ball."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.rules import Card, CardJson, Ruleset, write_card
from games.rules.frames import ClosedFrame, Frame
from games.scorebook.entries import fit

HOLE = "?"


@dataclass(frozen=True)
class Line:
    """`frames` runs to the last one that has a ball."""

    ruleset: Ruleset
    frames: tuple[Frame, ...]

    @classmethod
    def of(cls, ruleset: Ruleset, entries: Sequence[Sequence[str]]) -> "Line":
        begun = max((number for number, balls in enumerate(entries, 1) if balls), default=0)
        frames = (fit(ruleset, number, balls)[0] for number, balls in enumerate(entries[:begun], 1))
        return cls(ruleset, tuple(frames))

    @property
    def card(self) -> Card:
        """What can be added up: as far as the first frame that lacks a ball."""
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
        if not self._past_the_hole:
            return write_card(self.card)
        return f"{write_card(self.card)} {HOLE} {write_card(Card(self.ruleset, self._past_the_hole))}"

    @property
    def _past_the_hole(self) -> tuple[Frame, ...]:
        return self.frames[len(self.card.frames) :]


def entries_of(card: Card) -> list[list[str]]:
    """A list of entries for each frame of the game, empty where it has not begun."""
    begun = [[f"S{box.mark}" if box.is_split else box.mark for box in frame.boxes] for frame in card.frames]
    return begun + [[] for _ in range(card.ruleset.frames - len(begun))]
