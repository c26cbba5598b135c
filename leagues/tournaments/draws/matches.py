"""Decides one match of the finals: a game, and then as many one-ball roll-offs as it takes."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

# A match's scores are numbered. This is the game's, and every later one is a roll-off's.
THE_GAME = 1


class ScoreState(StrEnum):
    IN_PLAY = "in_play"
    BOWLED = "bowled"
    # The bowler resigned or ran out of time, after their first ball.
    ABANDONED = "abandoned"
    ABSENT = "absent"


@dataclass(frozen=True, slots=True)
class Pinfall:
    """What one bowler scored in a game or a roll-off."""

    pins: int
    state: ScoreState = ScoreState.BOWLED

    @property
    def is_forfeit(self) -> bool:
        return self.state in (ScoreState.ABANDONED, ScoreState.ABSENT)


@dataclass(frozen=True, slots=True)
class Side:
    """One bowler in a match, with their scores by number."""

    entry: int
    handicap: int = 0
    scores: Mapping[int, Pinfall] = field(default_factory=dict)

    def counts(self, number: int) -> int:
        """Give a score with its handicap. A roll-off has none."""
        return self.scores[number].pins + (self.handicap if number == THE_GAME else 0)


@dataclass(frozen=True, slots=True)
class Verdict:
    """How a match stands. `number` is the score that decided it, or else the one that it waits for."""

    number: int
    winner: int | None = None
    is_forfeit: bool = False
    is_in_play: bool = False


def decide(higher: Side, lower: Side) -> Verdict:
    """Judge a match between a higher seed and a lower. If both forfeit, the higher seed goes on."""
    number = THE_GAME
    while True:
        high, low = higher.scores.get(number), lower.scores.get(number)
        if any(score and score.state == ScoreState.IN_PLAY for score in (high, low)):
            return Verdict(number, is_in_play=True)
        if low and low.is_forfeit:
            return Verdict(number, higher.entry, is_forfeit=True)
        if high and high.is_forfeit:
            return Verdict(number, lower.entry, is_forfeit=True)
        if not (high and low):
            return Verdict(number)
        if lead := higher.counts(number) - lower.counts(number):
            return Verdict(number, higher.entry if lead > 0 else lower.entry)
        number += 1
