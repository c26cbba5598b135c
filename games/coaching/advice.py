"""Chooses the line to try next at the pins that a ball faced, by bowling many lines in the engine."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from games.coaching.crossing import drift_boards
from games.coaching.search import STANCES, TrialShot, clearing_shots, lines_of, pins_left
from physics import CONTROLS, FULL_RACK, Delivery, Kit, Lane, Pattern, Rack, Recording, simulate

_ARROWS = (10, 15, 20, 25, 30)
# A line is worth the pins that it and the stances beside it take, so that one with room comes first.
_NEIGHBOURS = np.array([1, 2, 3, 2, 1]) / 9
# All in pins. Of lines that are worth about the same, the smallest change is the easiest to learn from.
_MAKE_WORTH = 3
_COST_OF_A_CONTROL = np.array([0.1, 1, 1, 1])  # moving the feet is the easiest of the four
_COST_OF_A_NOTCH = 0.02
_NOTCHES = np.array([control.notch for control in CONTROLS])


@dataclass(frozen=True, slots=True)
class SeenBall:
    """One ball as anybody watching saw it. `rack` is what it faced, and `standing` what it left."""

    kit: Kit
    delivery: Delivery
    rack: Rack
    standing: Collection[int]
    recording: Recording
    is_strike: bool = False  # by the card, since no-tap's strike may leave a pin

    @property
    def is_first(self) -> bool:
        return self.rack.standing == FULL_RACK.standing

    @property
    def is_made(self) -> bool:
        return self.is_strike or not self.standing


class Advice(NamedTuple):
    """The line that the coach suggests. It is None when no line tried beats the one that was bowled."""

    line: Delivery | None
    clears: bool
    is_estimate: bool = False  # the lane that was searched is only like the bowler's


def advice_in_game(ball: SeenBall, pattern: Pattern) -> Advice | None:
    """Search the pattern's typical lane, allowing for how far off it this ball was seen to run."""
    if ball.is_made:
        return None
    shots = _usual_shots(ball)
    counts = pins_left(ball.rack, pattern.typical, shots)
    if not pattern.wears:
        return _fewest_left(ball, shots, counts)
    counts = _as_this_lane_plays(ball, pattern.typical, counts)
    if not ball.is_first:
        return _fewest_left(ball, shots, counts)._replace(is_estimate=True)
    # The lane will have worn further by the next frame, so a strike with no room is no use.
    line = _best_line(ball, shots, _worth(counts))
    return Advice(None if line == ball.delivery else line, clears=False, is_estimate=True)


def advice_in_practice(ball: SeenBall, lane: Lane) -> Advice | None:
    """Search the very lane that the next ball will meet. It finds a straight make if there is one."""
    if ball.is_made:
        return None
    shots = _usual_shots(ball)
    if pins_left(ball.rack, lane, shots).all():
        shots += clearing_shots(ball.rack, lane, ball.delivery.speed)
    return _fewest_left(ball, shots, pins_left(ball.rack, lane, shots))


def _usual_shots(ball: SeenBall) -> tuple[TrialShot, ...]:
    """List the shots to try: the bowler's and the kit's at a full rack, or straight ones at a leave."""
    _, target, speed, hook = ball.delivery.row
    if ball.is_first:
        shots = [TrialShot(target, speed, hook), TrialShot(*ball.kit.starting_line.row[1:])]
    else:
        shots = [TrialShot(each, speed, 0) for each in (target, *_ARROWS)]
    return tuple(dict.fromkeys(shots))


def _as_this_lane_plays(ball: SeenBall, typical: Lane, counts: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Shift the typical lane's results by how far this ball was seen to drift.

    The line pivots on the target, so a lane that draws the ball left plays like a stance further right.
    """
    lane = ball.kit.measures
    drift = drift_boards(ball.recording, simulate(ball.delivery, ball.rack, typical).recording, lane)
    lever = (lane["head_pin_y"] - lane["arrows_y"]) / (lane["arrows_y"] - lane["stance_y"])
    stances = np.arange(len(STANCES)) - round(drift / lever / CONTROLS[0].notch)
    is_known = (stances >= 0) & (stances < len(STANCES))
    return np.where(is_known, counts.take(stances, axis=1, mode="clip"), len(ball.rack.pins))


def _fewest_left(ball: SeenBall, shots: tuple[TrialShot, ...], counts: NDArray[np.uint8]) -> Advice:
    # What the line that was bowled does is known, whatever the search expected of it.
    counts = np.where(_notches_moved(ball, shots).any(axis=-1), counts, len(ball.standing))
    fewest = int(counts.min())
    if fewest >= len(ball.standing):
        return Advice(None, clears=False)
    line = _best_line(ball, shots, np.where(counts == fewest, _worth(counts), -np.inf))
    return Advice(line, clears=fewest == 0)


def _worth(counts: NDArray[np.uint8]) -> NDArray[np.float64]:
    pins = np.where(counts == 0, _MAKE_WORTH, -counts.astype(np.float64))
    reach = len(_NEIGHBOURS) // 2
    padded = pins.take(np.arange(-reach, len(STANCES) + reach), axis=1, mode="clip")
    return np.asarray(sliding_window_view(padded, len(_NEIGHBOURS), axis=1) @ _NEIGHBOURS)


def _best_line(ball: SeenBall, shots: tuple[TrialShot, ...], worth: NDArray[np.float64]) -> Delivery:
    moved = _notches_moved(ball, shots)
    cost = (moved > 0) @ _COST_OF_A_CONTROL + _COST_OF_A_NOTCH * moved.sum(axis=-1)
    # Rounded, so that the last bit of a sum cannot settle a tie one way here and another way there.
    shot, stance = np.unravel_index((worth - cost).round(6).argmax(), worth.shape)
    return Delivery(STANCES[stance], *shots[shot])


def _notches_moved(ball: SeenBall, shots: tuple[TrialShot, ...]) -> NDArray[np.float64]:
    """How far each control of each line is from the delivery that was bowled."""
    return np.asarray(np.abs(np.rint(lines_of(shots) / _NOTCHES) - ball.delivery.notches))
