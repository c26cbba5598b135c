"""Searches for the best plans that a determined player could find by practising on other lanes."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations
from typing import TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from benchmarks.bowlers.game import Bowled
from benchmarks.bowlers.plans import Mover, Plan, Script, allowed
from games.bots.stakes import Stakes
from games.rules import Ruleset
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


def promising_lines(style: str, lanes: Sequence[Lane], ruleset: Ruleset) -> Lines:
    """Draw lines from the controls' whole range, and return those that do best on fresh lanes, best first."""
    least, most = HOOKS[style]
    notches = np.random.default_rng(0).integers(
        [2, 2, 50, least], [78, 78, 95, most], (_LINES_DRAWN, 4), endpoint=True
    )
    lines = np.unique(notches, axis=0) * [control.notch for control in CONTROLS]
    boards = arrivals(lines, lanes[0])[:, 0]
    near = (_EITHER_POCKET_BOARDS[0] < boards) & (boards < _EITHER_POCKET_BOARDS[1])
    return _surest(lines[near], lanes, ruleset, keep=_LINES_KEPT)


def best_script(lines: Lines, lanes: Sequence[Lane], ruleset: Ruleset) -> Script:
    """Choose for each ball the line that does best on the lanes as the earlier balls have worn them."""
    script: list[Delivery] = []
    for _ in range(_STRIKES_IN_A_GAME):
        best = (Delivery(*row) for row in _surest(lines, lanes, ruleset, keep=2))
        script.append(next(line for line in best if line not in script[-1:]))
        lanes = [lane.after(script[-1:]) for lane in lanes]
    return Script(tuple(script))


def best_pair(lines: Lines, lanes: Sequence[Lane], ruleset: Ruleset) -> Script:
    """Find the lines that keep striking longest as the oil wears, and then the best two to alternate."""
    # Wear takes a ball left, so a line that starts a little light may be the better one.
    lighter = lines[:100] + np.array([CONTROLS[0].notch, 0, 0, 0])
    rows = np.vstack([lines[:100], lighter[CONTROLS[0].allows(lighter[:, 0])]])
    alone = [Script((Delivery(*row),)) for row in np.unique(rows, axis=0)]
    lasting = _knock_out(
        alone, partial(_merit_of_each, ruleset=ruleset, balls=_STRIKES_IN_A_GAME // 2), lanes, keep=12
    )
    pairs = [Script(one.lines + other.lines) for one, other in combinations(lasting, 2)]
    return _best_plan(pairs, lanes, ruleset)


def best_mover(lines: Lines, lanes: Sequence[Lane], ruleset: Ruleset) -> Mover:
    starts = [Delivery(*row) for row in lines[:30]]
    movers = [Mover(start, mark) for start in starts for mark in _marks_for(start, lanes, ruleset)]
    return _best_plan(movers, lanes, ruleset)


def _marks_for(start: Delivery, lanes: Sequence[Lane], ruleset: Ruleset) -> Sequence[float]:
    """List the boards worth aiming for. A small ball has no one pocket, so use those near the line's end."""
    if ruleset.balls_a_frame == 2:
        return _MARK_BOARDS
    usual = float(np.nanmean([arrivals([start.row], lane)[0, 0] for lane in lanes]))
    return (usual - 0.5, usual, usual + 0.5)


def _merits(pins_left: NDArray[np.int64], ruleset: Ruleset) -> NDArray[np.int64]:
    """Score first balls: 1 for a strike. In a three-ball game strikes are too rare, so pins count."""
    worth = Stakes.of(ruleset, ball_at_rack=1).worth(pins_left)
    return (worth > 0).astype(np.int64) if ruleset.balls_a_frame == 2 else worth


def _best_plan(plans: Sequence[APlan], lanes: Sequence[Lane], ruleset: Ruleset) -> APlan:
    return _knock_out(
        plans, partial(_merit_of_each, ruleset=ruleset, balls=_STRIKES_IN_A_GAME), lanes, keep=1
    )[0]


def _surest(lines: Lines, lanes: Sequence[Lane], ruleset: Ruleset, keep: int) -> Lines:
    def merits(entries: Sequence[int], lane: Lane) -> list[int]:
        leaves = simulate_many(lines[entries], FULL_RACK, lane)
        return list(map(int, _merits(np.bitwise_count(leaves).astype(np.int64), ruleset)))

    return lines[_knock_out(range(len(lines)), merits, lanes, keep)]


def _knock_out(
    entries: Sequence[Entry],
    merits: Callable[[Sequence[Entry], Lane], list[int]],
    lanes: Sequence[Lane],
    keep: int,
) -> list[Entry]:
    """Keep the best entries. Each round drops the worse half, and doubles the lanes bowled on."""
    field, totals = list(entries), np.zeros(len(entries), np.int64)
    bowled, reach = 0, 8
    while len(field) > keep:
        for lane in lanes[bowled:reach]:
            totals += merits(field, lane)
        better = np.argsort(-totals, kind="stable")[: max(keep, len(field) // 2)]
        field, totals = [field[place] for place in better], totals[better]
        bowled, reach = reach, 2 * reach
    return field


def _merit_of_each(plans: Sequence[Plan], lane: Lane, ruleset: Ruleset, balls: int) -> list[int]:
    return [_merit(plan, lane, ruleset, balls) for plan in plans]


def _merit(plan: Plan, lane: Lane, ruleset: Ruleset, balls: int) -> int:
    bowled: list[Bowled] = []
    pins_left = []
    for _ in range(balls):
        line = allowed(plan(bowled), bowled)
        outcome = simulate(line, FULL_RACK, lane)
        bowled.append(Bowled.of(ruleset, FULL_RACK, 1, line, outcome))
        pins_left.append(len(outcome.standing))
        lane = outcome.lane
    return int(_merits(np.array(pins_left), ruleset).sum())
