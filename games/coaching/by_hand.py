"""Judges the line that a bowler meant, apart from how they threw it. Only a wrong line earns a move."""

import numpy as np
from numpy.typing import NDArray

from games.coaching.balls import Advice, SeenBall
from games.coaching.search import BOARDS_A_BOARD_OF_STANCE, STANCES, TrialShot
from games.coaching.worth import Move, best_move, worth_in_pins
from games.releases.misses import averaged_over, miss_odds
from physics import CONTROLS

# A hand misses its target, but the search varies the stance. The stance that ends up as far off stands in.
_MISS_ODDS = miss_odds((1 + BOARDS_A_BOARD_OF_STANCE) / BOARDS_A_BOARD_OF_STANCE / CONTROLS[0].notch)
# A first ball's move must gain this much. The further a release missed, the less it says against its line.
_MIN_GAIN_PINS = 0.15
_MIN_GAIN_PINS_A_BOARD_MISSED = 0.25
# This outweighs what it costs to take the hook off, so a ball at a leave hooks only if it has to.
_HOOK_AT_A_LEAVE_PINS = 10


def advice_by_hand(
    ball: SeenBall, shots: tuple[TrialShot, ...], counts: NDArray[np.uint8], *, is_estimate: bool
) -> Advice:
    """Advise a move, or else say whether the release was at fault. The meant line's shot comes first."""
    own = 0, STANCES.index(ball.line.stance)
    left_if_pure = len(ball.standing) if ball.is_pure else int(counts[own])
    blames_release = left_if_pure < len(ball.standing)
    if ball.is_first and (is_estimate or not ball.is_pure):
        # The best of first balls leaves a pin now and then, so its line is judged by its average.
        missed_boards = abs(ball.delivery.target - ball.line.target) if blames_release else 0
        own_worth = averaged_over(_MISS_ODDS, worth_in_pins(counts[:1]))[own]
        move = best_move(ball.line, shots, _worth_to_a_hand(ball, counts))
        is_wrong = move.worth - own_worth > _MIN_GAIN_PINS + _MIN_GAIN_PINS_A_BOARD_MISSED * missed_boards
    else:
        counts = _without_flukes(counts) if is_estimate else counts.copy()
        counts[own] = left_if_pure
        move = _roomiest_of_the_best(ball, shots, counts)
        is_wrong = counts[move.place] < left_if_pure
    if is_wrong:
        return Advice(move.line, clears=not counts[move.place], is_estimate=is_estimate)
    clears = blames_release and not left_if_pure
    return Advice(None, clears=clears, is_estimate=is_estimate, blames_release=blames_release)


def _without_flukes(counts: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Credit each line with no more than the better of the two beside it. An estimate is not that exact."""
    padded = np.pad(counts, ((0, 0), (1, 1)), mode="reflect")
    return np.maximum(counts, np.minimum(padded[:, :-2], padded[:, 2:]))


def _roomiest_of_the_best(ball: SeenBall, shots: tuple[TrialShot, ...], counts: NDArray[np.uint8]) -> Move:
    worth = _worth_to_a_hand(ball, counts)
    if not ball.is_first:
        worth[[bool(shot.hook) for shot in shots]] -= _HOOK_AT_A_LEAVE_PINS
    return best_move(ball.line, shots, np.where(counts == counts.min(), worth, -np.inf))


def _worth_to_a_hand(ball: SeenBall, counts: NDArray[np.uint8]) -> NDArray[np.float64]:
    pins = worth_in_pins(counts)
    # Nothing is known beyond the last stance, so no line is suggested for the room that it may have there.
    pins[:, [0, -1]] = -len(ball.rack.pins)
    return averaged_over(_MISS_ODDS, pins)
