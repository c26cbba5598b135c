"""What a ball is worth to a bot, by the pins that it leaves."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from games.rules import Ruleset

# About what the next ball adds to a mark, by balls a frame. It is why a bot tries a makeable split, and not a
# hopeless one. It weighs more in a three-ball game, where a later ball takes about half of what is left.
# A roll-off has one ball, and no next.
_MARK_WORTH_PINS = {1: 0, 2: 9, 3: 15}


@dataclass(frozen=True, slots=True)
class Stakes:
    """Values a ball: `mark_pins` if it leaves at most `pins_forgiven`, or else minus what it leaves."""

    mark_pins: int
    pins_forgiven: int = 0

    @classmethod
    def of(cls, ruleset: Ruleset, ball_at_rack: int) -> Self:
        if ball_at_rack == 3:
            return cls(mark_pins=0)
        forgiven = ruleset.layout.full_worth - ruleset.strike_count if ball_at_rack == 1 else 0
        return cls(_MARK_WORTH_PINS[ruleset.balls_a_frame], forgiven)

    def worth(self, pins_left: NDArray[np.int64]) -> NDArray[np.int64]:
        return np.where(pins_left <= self.pins_forgiven, self.mark_pins, -pins_left)
