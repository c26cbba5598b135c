"""Chooses the line to try next at the pins that a ball faced, by bowling many lines in the engine."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from games.coaching.balls import Advice, SeenBall
from games.coaching.by_hand import advice_by_hand
from games.coaching.crossing import drift_boards
from games.coaching.search import BOARDS_A_BOARD_OF_STANCE, STANCES, TrialShot, clearing_shots, pins_left
from games.coaching.worth import best_move, notches_moved, worth_in_pins
from games.releases import starting_line
from games.releases.misses import averaged_over
from physics import CONTROLS, Delivery, Lane, Pattern, arrivals, simulate

_ARROWS = (10, 15, 20, 25, 30)
_PROBE_BOARDS = 2
# A line is worth the pins that it and the stances beside it take, so that one with room comes first.
_NEIGHBOURS = np.array([1, 2, 3, 2, 1]) / 9


def advice_in_game(ball: SeenBall, pattern: Pattern) -> Advice | None:
    """Search the pattern's typical lane, allowing for how far off it this ball was seen to run."""
    if ball.is_made:
        return None
    shots, typical = _usual_shots(ball, pattern), pattern.typical.for_hand(ball.hand)
    counts = pins_left(ball.rack, typical, shots)
    if pattern.wears:
        counts = _as_this_lane_plays(ball, typical, counts)
    if ball.meant:
        return advice_by_hand(ball, shots, counts, is_estimate=pattern.wears)
    if not (pattern.wears and ball.is_first):
        return _fewest_left(ball, shots, counts)._replace(is_estimate=pattern.wears)
    # The lane will have worn further by the next frame, so a strike with no room is no use.
    line = best_move(ball.line, shots, _worth(counts)).line
    return Advice(None if line == ball.line else line, clears=False, is_estimate=True)


def advice_in_practice(ball: SeenBall, lane: Lane) -> Advice | None:
    """Search the very lane that the next ball will meet. It finds a straight make if there is one."""
    if ball.is_made:
        return None
    shots = _usual_shots(ball, ball.kit.patterns[lane.name])
    if pins_left(ball.rack, lane, shots).all():
        shots += clearing_shots(ball.rack, lane, ball.line.speed)
    counts = pins_left(ball.rack, lane, shots)
    if ball.meant:
        return advice_by_hand(ball, shots, counts, is_estimate=False)
    return _fewest_left(ball, shots, counts)


def _usual_shots(ball: SeenBall, pattern: Pattern) -> tuple[TrialShot, ...]:
    """List the shots to try: the bowler's and the starting one at a full rack, or straight ones at a leave.

    By hand the bowler's own comes first even if it hooks, because no ball has shown what it does.
    """
    _, target, speed, hook = ball.line.row
    if ball.is_first:
        start = starting_line(ball.kit, pattern, by_hand=ball.meant is not None)
        shots = [TrialShot(target, speed, hook), TrialShot(*start.row[1:])]
    else:
        shots = [TrialShot(target, speed, hook if ball.meant else 0)]
        shots += [TrialShot(arrow, speed, 0) for arrow in _ARROWS]
    return tuple(dict.fromkeys(shots))


def _as_this_lane_plays(ball: SeenBall, typical: Lane, counts: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Shift the typical lane's results by how far this ball was seen to drift from the way it was thrown.

    The line pivots on the target, so a lane that draws the ball up the boards plays like a lower stance.
    """
    expected = simulate(ball.delivery, ball.rack, typical).recording
    drift = drift_boards(ball.recording, expected, ball.kit.measures, ball.hand)
    stances = np.arange(len(STANCES)) - round(drift / _boards_a_board(ball.line, typical) / CONTROLS[0].notch)
    shifted = counts.take(stances, axis=1, mode="clip")
    is_known = (stances >= 0) & (stances < len(STANCES))
    return np.where(is_known, shifted, len(ball.rack.pins))


@lru_cache(maxsize=1024)
def _boards_a_board(line: Delivery, typical: Lane) -> float:
    """Find how far a board of stance moves this line at the pins. Sloping oil undoes part of a move."""
    stance, *shot = line.row
    low, high = max(stance - _PROBE_BOARDS, STANCES[0]), min(stance + _PROBE_BOARDS, STANCES[-1])
    from_low, from_high = arrivals(np.array([(low, *shot), (high, *shot)]), typical)[:, 0]
    if np.isnan(from_low - from_high):
        return BOARDS_A_BOARD_OF_STANCE
    return max(float(from_low - from_high) / (high - low), BOARDS_A_BOARD_OF_STANCE / 2)


def _fewest_left(ball: SeenBall, shots: tuple[TrialShot, ...], counts: NDArray[np.uint8]) -> Advice:
    # What the line that was bowled does is known, whatever the search expected of it.
    counts = np.where(notches_moved(ball.line, shots).any(axis=-1), counts, len(ball.standing))
    fewest = int(counts.min())
    if fewest >= len(ball.standing):
        return Advice(None, clears=False)
    move = best_move(ball.line, shots, np.where(counts == fewest, _worth(counts), -np.inf))
    return Advice(move.line, clears=fewest == 0)


def _worth(counts: NDArray[np.uint8]) -> NDArray[np.float64]:
    return averaged_over(_NEIGHBOURS, worth_in_pins(counts))
