"""Reads the lane as a bowler does: from the published pattern, and from where one's own balls went."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from math import fsum

import numpy as np
from numpy.typing import NDArray

from physics import CONTROLS, FULL_RACK, Arrival, Delivery, Lane, Pattern, arrivals, simulate

_BALLS_REMEMBERED = 2

# In notches of stance and target. Smallest first, because of two equal moves the first is taken.
_MOVES = np.array(
    sorted(
        ((feet, eye, 0, 0) for feet in range(-12, 13) for eye in range(-6, 7)),
        key=lambda move: abs(move[0]) + abs(move[1]),
    )
)
# A bowler takes a small move that is nearly right over a great one that is exact.
_COST_OF_A_NOTCH_BOARDS = 0.03


@dataclass(frozen=True, slots=True)
class Sighting:
    """One of a seat's own balls, as anybody watching saw it. A gutter ball has no arrival."""

    delivery: Delivery
    arrival: Arrival | None


@dataclass(frozen=True)
class RecalledBall:
    """A sighting that is worked out only if a bot asks, which it does of just its last few balls."""

    delivery: Delivery
    lane_as_laid: Lane
    earlier: Sequence[Delivery]

    @cached_property
    def arrival(self) -> Arrival | None:
        return simulate(self.delivery, FULL_RACK, self.lane_as_laid.after(self.earlier)).arrival


OwnBalls = Sequence[Sighting | RecalledBall]


def moved_with_the_oil(line: Delivery, pattern: Pattern, seen: OwnBalls) -> Delivery:
    """Adjust a line for the wear so far, so that it arrives where it would on fresh, typical oil."""
    if not (pattern.wears and seen):
        return line
    [[mark, _, _]] = arrivals([line.row], pattern.typical)
    moved, notches_moved = _lines_near(line)
    lane = pattern.typical.after([ball.delivery for ball in seen])
    boards = arrivals(moved, lane)[:, 0] + _surprise_boards(line, pattern, seen)
    cost = np.abs(boards - mark) + _COST_OF_A_NOTCH_BOARDS * notches_moved
    return Delivery(*moved[np.nan_to_num(cost, nan=np.inf).argmin()])


def _lines_near(line: Delivery) -> tuple[NDArray[np.float64], NDArray[np.int64]]:
    lines = (line.notches + _MOVES) * [control.notch for control in CONTROLS]
    allowed = CONTROLS[0].allows(lines[:, 0]) & CONTROLS[1].allows(lines[:, 1])
    return lines[allowed], np.abs(_MOVES[allowed]).sum(axis=1)


def _surprise_boards(line: Delivery, pattern: Pattern, seen: OwnBalls) -> float:
    """How much further left than on typical oil the last few balls like this one arrived.

    Until it has seen one alike, a bot goes by the others: a tilt draws them all the same way.
    """
    bowled, surprises = [ball.delivery for ball in seen], []
    alike = [number for number, delivery in enumerate(bowled) if bool(delivery.hook) == bool(line.hook)]
    for number, board in _last_to_arrive(seen, alike) or _last_to_arrive(seen, range(len(seen))):
        [[expected, _, _]] = arrivals([bowled[number].row], pattern.typical.after(bowled[:number]))
        if not np.isnan(expected):
            surprises.append(board - expected)
    return fsum(surprises) / len(surprises) if surprises else 0.0


def _last_to_arrive(seen: OwnBalls, numbers: Sequence[int]) -> list[tuple[int, float]]:
    """Give the number and board of the latest few of these balls that reached the pins."""
    arrived = ((number, arrival.board) for number in reversed(numbers) if (arrival := seen[number].arrival))
    return list(islice(arrived, _BALLS_REMEMBERED))
