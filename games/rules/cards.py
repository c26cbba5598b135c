"""The paper card: one seat's frames, and what they add up to."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, NotRequired, TypedDict

from games.rules.balls import Ball
from games.rules.boxes import SPARE, STRIKE, Box
from games.rules.frames import ClosedFrame, FirstBall, Frame
from games.rules.rulesets import Ruleset


class FrameJson(TypedDict):
    """A frame as JSON. `total` is the running total, or None while it waits for a ball.

    `splits` has the indexes of the marks to ring, and `fouls`, if there are any, those of penalized balls.
    """

    marks: list[str]
    splits: list[int]
    total: int | None
    fouls: NotRequired[list[int]]


class CardJson(TypedDict):
    """A card as JSON. It has `penalty` only if a ball was penalized."""

    frames: list[FrameJson]
    total: int
    penalty: NotRequired[int]


class Tally(NamedTuple):
    """A card's strikes and spares, and its tries at each. The last frame can have three first balls."""

    first_balls: int
    strikes: int
    spare_tries: int
    spares: int


@dataclass(frozen=True, slots=True)
class Card:
    """One bowler's scorecard. `frames` holds only the frames that have begun."""

    ruleset: Ruleset
    frames: tuple[Frame, ...] = ()

    @property
    def boxes(self) -> tuple[Box, ...]:
        return tuple(box for frame in self.frames for box in frame.boxes)

    @property
    def frames_bowled(self) -> int:
        """How many frames have no ball left to bowl."""
        return sum(isinstance(frame, ClosedFrame) for frame in self.frames)

    @property
    def is_complete(self) -> bool:
        return len(self.frames) == self.ruleset.frames and isinstance(self.frames[-1], ClosedFrame)

    @property
    def total(self) -> int:
        """Every pin and bonus earned so far, less the penalty. A bonus ball not yet bowled counts nothing."""
        return max(0, sum(points for points, _ in self._earnings()) - self.penalty)

    @property
    def penalty(self) -> int:
        """What fouls take off the game."""
        if not self.ruleset.foul_penalty:
            return 0
        return self.ruleset.foul_penalty * sum(box.is_penalized for box in self.boxes)

    @property
    def best_possible(self) -> int:
        """The total if every ball that is left clears the deck."""
        ruleset = self.ruleset
        to_come = range(len(self.frames) + 1, ruleset.frames + 1)
        frames = (*self.frames, *(FirstBall.of_frame(ruleset, number) for number in to_come))
        return Card(ruleset, tuple(_cleared(ruleset, frame) for frame in frames)).total

    @property
    def running_totals(self) -> tuple[int | None, ...]:
        """The total under each frame, or None until the frame and its bonus balls are bowled.

        The penalty comes off at the end of the game, so it shows only in the last.
        """
        total = 0
        totals = []
        for points, is_settled in self._earnings():
            total += points
            totals.append(total if is_settled else None)
        return (*totals[:-1], self.total) if self.is_complete else tuple(totals)

    @property
    def tally(self) -> Tally:
        first_balls = [box.mark for box in self.boxes if box.ball_at_rack == 1]
        spare_tries = [box.mark for box in self.boxes if box.ball_at_rack == 2]
        return Tally(len(first_balls), first_balls.count(STRIKE), len(spare_tries), spare_tries.count(SPARE))

    def as_json(self) -> CardJson:
        frames = [_frame_json(*scored) for scored in zip(self.frames, self.running_totals, strict=True)]
        card = CardJson(frames=frames, total=self.total)
        if self.penalty:
            card["penalty"] = self.penalty
        return card

    def _earnings(self) -> Iterator[tuple[int, bool]]:
        """What each frame has earned so far, and whether that is final."""
        counts = [box.points for frame in self.frames for box in frame.boxes]
        end = 0
        for frame in self.frames:
            start, end = end, end + len(frame.boxes)
            if isinstance(frame, ClosedFrame):
                bonus = frame.bonus
                last = end + bonus.next_balls
                extra = bonus.points + (counts[start] if bonus.first_ball_again else 0)
                yield sum(counts[start:last]) + extra, last <= len(counts)
            else:
                yield sum(counts[start:end]), False


def _frame_json(frame: Frame, total: int | None) -> FrameJson:
    written = FrameJson(
        marks=[box.mark for box in frame.boxes],
        splits=[index for index, box in enumerate(frame.boxes) if box.is_split],
        total=total,
    )
    if fouls := [index for index, box in enumerate(frame.boxes) if box.is_penalized]:
        written["fouls"] = fouls
    return written


def _cleared(ruleset: Ruleset, frame: Frame) -> ClosedFrame:
    while not isinstance(frame, ClosedFrame):
        frame = frame.roll(ruleset, Ball.counting(frame.deck.worth))
    return frame
