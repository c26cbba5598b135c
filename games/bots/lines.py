"""Finds the line that a bot means to bowl: the one worth most over all the ways in which it may miss."""

from dataclasses import dataclass
from functools import lru_cache
from operator import itemgetter

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from games.bots.stakes import Stakes
from games.bots.wobble import Wobble
from games.disciplines import DISCIPLINES
from games.releases import starting_line
from games.rules import TEN_PIN, Ruleset
from physics import CONTROLS, FULL_RACK, Delivery, Kit, Pattern, Rack, simulate_many

TARGETS = tuple(CONTROLS[1].settings)  # in notches


@dataclass(frozen=True, slots=True)
class LineFamily:
    """Lines to try, in notches: every target, from these stances at these speeds."""

    stances: range
    speeds: range
    hook: int


def _straight_from(*boards: int) -> tuple[LineFamily, ...]:
    return tuple(LineFamily(range(2 * board, 2 * board + 1), range(85, 86), hook=0) for board in boards)


# Of lines that are worth the same, the first is taken: so the widest angle across the lane comes first.
_FAMILIES_FROM_THE_LEFT = _straight_from(34, 28, 22)
_FAMILIES_FROM_THE_RIGHT = _straight_from(6, 12, 18)
_SMALL_BALL_FAMILIES = _straight_from(10, 17, 28)
_HOOK_STEP_NOTCHES = 6


@lru_cache(maxsize=1024)
def best_line(
    wobble: Wobble, rack: Rack, pattern: Pattern, ruleset: Ruleset = TEN_PIN, ball_at_rack: int = 1
) -> Delivery:
    """Find the best line on fresh oil: a strike ball at a full rack, or a straight one at a leave."""
    if rack.standing == FULL_RACK.standing:
        families = _strike_families(DISCIPLINES[ruleset.name].kit, pattern)
        stakes = Stakes.of(ruleset, ball_at_rack)
    else:
        families, stakes = _families_at(rack), Stakes.of(ruleset, max(2, ball_at_rack))
    return max((_best_of(each, wobble, rack, pattern, stakes) for each in families), key=itemgetter(0))[1]


def _strike_families(kit: Kit, pattern: Pattern) -> tuple[LineFamily, ...]:
    """List the lines around the one that the sliders start on, which is where this oil has room."""
    stance, _, speed, hook = starting_line(kit, pattern, by_hand=False).notches
    if not hook:
        return _SMALL_BALL_FAMILIES
    return tuple(
        LineFamily(range(stance - 1, stance + 2), range(speed - 1, speed + 2), hook + step)
        for step in (-_HOOK_STEP_NOTCHES, 0, _HOOK_STEP_NOTCHES)
    )


def _families_at(leave: Rack) -> tuple[LineFamily, ...]:
    leans_right = sum(pin.x_mm for pin in leave.pins) > 0
    return _FAMILIES_FROM_THE_LEFT if leans_right else _FAMILIES_FROM_THE_RIGHT


def _best_of(
    family: LineFamily, wobble: Wobble, rack: Rack, pattern: Pattern, stakes: Stakes
) -> tuple[int, Delivery]:
    """Return the worth of the family's best line, and that line, allowing for where each may stray."""
    pins_left = _pins_left_by_each_line(family, rack, pattern)
    # A wild bot would do as well to aim between the 7 and the 10, but no bowler means to miss.
    hits = pins_left[1:-1, :, 1:-1] < len(rack.pins)
    reach = max(wobble.target_odds)
    worth = np.pad(stakes.worth(pins_left), ((0, 0), (reach, reach), (0, 0)), mode="edge")
    for axis, odds in enumerate((wobble.body_odds, wobble.target_odds, wobble.body_odds)):
        worth = sliding_window_view(worth, len(odds), axis) @ np.fromiter(odds.values(), np.int64)
    worth = np.where(hits, worth, np.iinfo(np.int64).min)
    stance, target, speed = np.unravel_index(worth.argmax(), worth.shape)
    line = Delivery.from_notches(family.stances[stance], TARGETS[target], family.speeds[speed], family.hook)
    return int(worth.max()), line


@lru_cache(maxsize=1024)
def _pins_left_by_each_line(family: LineFamily, rack: Rack, pattern: Pattern) -> NDArray[np.int64]:
    """Count the pins left by stance, target and speed, with one more notch each side to stray into."""
    axes = np.meshgrid(
        _widened(family.stances), TARGETS, _widened(family.speeds), [family.hook], indexing="ij"
    )
    lines = np.stack(axes, axis=-1) * [control.notch for control in CONTROLS]
    leaves = simulate_many(lines.reshape(-1, len(CONTROLS)), rack, pattern.typical).reshape(lines.shape[:3])
    return np.asarray(np.bitwise_count(leaves), np.int64)


def _widened(notches: range) -> range:
    return range(notches.start - 1, notches.stop + 1)


def clear_line_caches() -> None:
    """Empty the caches, so that the next choice is made as a new process would make it."""
    best_line.cache_clear()
    _pins_left_by_each_line.cache_clear()
