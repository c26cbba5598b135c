"""The phases of a frame. Each `roll` returns only the phases that can follow, and a closed frame has none."""

from dataclasses import dataclass
from typing import TypeAlias

from games.rules.balls import Ball
from games.rules.boxes import Box, Deck, ImpossibleBall, score_ball
from games.rules.errors import IllegalBall
from games.rules.rulesets import NO_BONUS, Bonus, Ruleset


@dataclass(frozen=True, slots=True)
class ClosedFrame:
    """A frame with no ball left to bowl. `bonus` is what it earns beyond its own boxes."""

    boxes: tuple[Box, ...]
    bonus: Bonus


@dataclass(frozen=True, slots=True)
class _Phase:
    number: int
    boxes: tuple[Box, ...]
    deck: Deck

    def refusal(self, reason: str) -> IllegalBall:
        return IllegalBall(self.number, len(self.boxes) + 1, reason)

    def _score(self, ruleset: Ruleset, ball: Ball) -> tuple[tuple[Box, ...], Deck]:
        try:
            box, left = score_ball(ruleset, self.deck, ball)
        except ImpossibleBall as impossible:
            raise self.refusal(str(impossible)) from None
        return (*self.boxes, box), left

    def _marked(self, ruleset: Ruleset, boxes: tuple[Box, ...], bonus: Bonus) -> "FillBall | ClosedFrame":
        if self.number == ruleset.frames and bonus.next_balls:
            return FillBall(self.number, boxes, Deck.fresh(ruleset.layout), bonus)
        return ClosedFrame(boxes, bonus)


class FirstBall(_Phase):
    __slots__ = ()

    @classmethod
    def of_frame(cls, ruleset: Ruleset, number: int) -> "FirstBall":
        return cls(number, (), Deck.fresh(ruleset.layout))

    def roll(self, ruleset: Ruleset, ball: Ball) -> "SecondBall | FillBall | ClosedFrame":
        boxes, left = self._score(ruleset, ball)
        if left.worth == 0:
            return self._marked(ruleset, boxes, ruleset.strike_bonus)
        if ruleset.balls_a_frame == 1:
            return ClosedFrame(boxes, NO_BONUS)
        return SecondBall(self.number, boxes, left)


class SecondBall(_Phase):
    __slots__ = ()

    def roll(self, ruleset: Ruleset, ball: Ball) -> "ThirdBall | FillBall | ClosedFrame":
        boxes, left = self._score(ruleset, ball)
        if left.worth == 0:
            return self._marked(ruleset, boxes, ruleset.spare_bonus)
        if ruleset.balls_a_frame == 2:
            return ClosedFrame(boxes, NO_BONUS)
        return ThirdBall(self.number, boxes, left)


class ThirdBall(_Phase):
    """The last ball of a frame in a three-ball game. Clearing the deck now earns no bonus."""

    __slots__ = ()

    def roll(self, ruleset: Ruleset, ball: Ball) -> ClosedFrame:
        boxes, _ = self._score(ruleset, ball)
        return ClosedFrame(boxes, NO_BONUS)


@dataclass(frozen=True, slots=True)
class FillBall(_Phase):
    """A bonus ball after a mark in the last frame. `bonus` is what that mark is still owed."""

    bonus: Bonus

    def roll(self, ruleset: Ruleset, ball: Ball) -> "FillBall | ClosedFrame":
        boxes, left = self._score(ruleset, ball)
        owed = Bonus(self.bonus.next_balls - 1, self.bonus.points, self.bonus.first_ball_again)
        if owed.next_balls == 0:
            return ClosedFrame(boxes, owed)
        return FillBall(self.number, boxes, left if left.worth else Deck.fresh(ruleset.layout), owed)


FrameInPlay: TypeAlias = FirstBall | SecondBall | ThirdBall | FillBall
Frame: TypeAlias = FrameInPlay | ClosedFrame
