"""The best plans that a determined player finds beforehand, with the engine and any number of other keys."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations, product
from typing import TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from benchmarks.alley import Bowled
from benchmarks.plans import Mover, Plan, Script, allowed
from games.bots import Sighting
from physics import CONTROLS, FULL_RACK, Delivery, Lane, arrivals, simulate, simulate_many

Lines: TypeAlias = NDArray[np.float64]
Entry = TypeVar("Entry")
APlan = TypeVar("APlan", bound=Plan)

PRACTICE_LANES = 128
# In notches. A ball with less hook than this is neither one thing nor the other.
HOOKS = {"hooking": (10, 50), "straight": (0, 0)}

_STRIKES_IN_A_GAME = 12
_LINES_DRAWN = 60_000
_LINES_KEPT = 600
_EITHER_POCKET_BOARDS = (14, 25)
_MARK_BOARDS = (16.5, 17, 17.5, 18)


def promising_lines(style: str, lanes: Sequence[Lane]) -> Lines:
    """Of lines drawn from the controls' whole range, those that strike on most fresh lanes, best first."""
    least, most = HOOKS[style]
    notches = np.random.default_rng(0).integers(
        [2, 2, 50, least], [78, 78, 95, most], (_LINES_DRAWN, 4), endpoint=True
    )
    lines = np.unique(notches, axis=0) * [control.notch for control in CONTROLS]
    boards = arrivals(lines, lanes[0])[:, 0]
    near = (_EITHER_POCKET_BOARDS[0] < boards) & (boards < _EITHER_POCKET_BOARDS[1])
    return _surest(lines[near], lanes, keep=_LINES_KEPT)


def best_script(lines: Lines, lanes: Sequence[Lane]) -> Script:
    """Ball by ball, the line that strikes on most lanes as the script so far has worn them."""
    script: list[Delivery] = []
    for _ in range(_STRIKES_IN_A_GAME):
        best = (Delivery(*row) for row in _surest(lines, lanes, keep=2))
        script.append(next(line for line in best if line not in script[-1:]))
        lanes = [lane.after(script[-1:]) for lane in lanes]
    return Script(tuple(script))


def best_pair(lines: Lines, lanes: Sequence[Lane]) -> Script:
    """The lines that best outlast their own wear, then the two of them that go best together."""
    # Wear takes a ball left, so a line that starts a little light may be the better one.
    lighter = lines[:100] + np.array([CONTROLS[0].notch, 0, 0, 0])
    rows = np.vstack([lines[:100], lighter[CONTROLS[0].allows(lighter[:, 0])]])
    alone = [Script((Delivery(*row),)) for row in np.unique(rows, axis=0)]
    lasting = _knock_out(alone, partial(_strikes_of_each, balls=_STRIKES_IN_A_GAME // 2), lanes, keep=12)
    pairs = [Script(one.lines + other.lines) for one, other in combinations(lasting, 2)]
    return _best_plan(pairs, lanes)


def best_mover(lines: Lines, lanes: Sequence[Lane]) -> Mover:
    return _best_plan([Mover(Delivery(*row), mark) for row, mark in product(lines[:30], _MARK_BOARDS)], lanes)


def _best_plan(plans: Sequence[APlan], lanes: Sequence[Lane]) -> APlan:
    return _knock_out(plans, partial(_strikes_of_each, balls=_STRIKES_IN_A_GAME), lanes, keep=1)[0]


def _surest(lines: Lines, lanes: Sequence[Lane], keep: int) -> Lines:
    def strikes(entries: Sequence[int], lane: Lane) -> list[int]:
        return list(map(int, simulate_many(lines[entries], FULL_RACK, lane) == 0))

    return lines[_knock_out(range(len(lines)), strikes, lanes, keep)]


def _knock_out(
    entries: Sequence[Entry],
    strikes: Callable[[Sequence[Entry], Lane], list[int]],
    lanes: Sequence[Lane],
    keep: int,
) -> list[Entry]:
    """Successive halving: each round drops the worse half of the field, and doubles the lanes bowled on."""
    field, totals = list(entries), np.zeros(len(entries), np.int64)
    bowled, reach = 0, 8
    while len(field) > keep:
        for lane in lanes[bowled:reach]:
            totals += strikes(field, lane)
        better = np.argsort(-totals, kind="stable")[: max(keep, len(field) // 2)]
        field, totals = [field[place] for place in better], totals[better]
        bowled, reach = reach, 2 * reach
    return field


def _strikes_of_each(plans: Sequence[Plan], lane: Lane, balls: int) -> list[int]:
    return [_strikes(plan, lane, balls) for plan in plans]


def _strikes(plan: Plan, lane: Lane, balls: int) -> int:
    bowled: list[Bowled] = []
    for _ in range(balls):
        line = allowed(plan(bowled), bowled)
        outcome = simulate(line, FULL_RACK, lane)
        bowled.append(Bowled(FULL_RACK, Sighting(line, outcome.arrival), not outcome.standing))
        lane = outcome.lane
    return sum(ball.cleared for ball in bowled)
