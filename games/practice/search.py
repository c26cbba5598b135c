"""What other lines would have done. Each search bowls a fixed list, on one thread, so its cost is bounded."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import compress, groupby, product

import numpy as np

from games.coaching.search import STANCES, clearing_shots, pins_left
from physics import CONTROLS, FULL_RACK, Control, Delivery, Lane, Rack, simulate_many

_STANCE, _TARGET = CONTROLS[:2]
_TARGETS = tuple(_TARGET.settings.values())
MAP_REACH_BOARDS = 2

# Each is a stance, a speed and a hook, to be tried at every target.
_Shots = tuple[tuple[float, float, int], ...]
_PLAIN_SHOTS: _Shots = tuple((stance, 8.0, 0) for stance in (20, 25, 15, 30, 10, 35, 5))


@dataclass(frozen=True, slots=True)
class SpareLine:
    """A line that clears the pins, and the unbroken run of targets about it that do so too."""

    delivery: Delivery
    targets: tuple[float, ...]

    @property
    def room_boards(self) -> float:
        return len(self.targets) * _TARGET.notch


@dataclass(frozen=True, slots=True)
class StrikeMap:
    """Pins down, with a row for each stance. Boards fall from left to right, as they do on the lane."""

    stances: tuple[float, ...]
    targets: tuple[float, ...]
    counts: list[list[int]]


@lru_cache(maxsize=256)
def spare_line(rack: Rack, lane: Lane, missed: Delivery) -> SpareLine | None:
    """The line with the most room. The bowler's own stance, speed and hook win a tie."""
    plain = ((missed.stance, missed.speed, missed.hook), *_PLAIN_SHOTS)
    return _roomiest(plain, rack, lane) or _roomiest(_last_resorts(rack, lane, missed.speed), rack, lane)


def _last_resorts(rack: Rack, lane: Lane, speed: float) -> _Shots:
    """Whatever the coach would find in practice, so that a lesson never gives up on a leave that it makes."""
    if not (found := clearing_shots(rack, lane, speed)):
        return ()
    clears = pins_left(rack, lane, found).min(axis=0) == 0
    return tuple((stance, found[0].speed, found[0].hook) for stance in compress(STANCES, clears))


def _roomiest(shots: _Shots, rack: Rack, lane: Lane) -> SpareLine | None:
    lines = _lines_that_clear(shots, rack, lane) if shots else ()
    return max(lines, key=lambda line: line.room_boards, default=None)


def _lines_that_clear(shots: _Shots, rack: Rack, lane: Lane) -> Iterator[SpareLine]:
    rows = np.array([(stance, target, speed, hook) for stance, speed, hook in shots for target in _TARGETS])
    leaves = simulate_many(rows, rack, lane, threads=1).reshape(len(shots), -1)
    for (stance, speed, hook), left in zip(shots, leaves.tolist(), strict=True):
        for standing, run in groupby(zip(_TARGETS, left, strict=True), key=lambda tried: tried[1]):
            if not standing:
                targets = tuple(target for target, _ in run)
                yield SpareLine(Delivery(stance, targets[len(targets) // 2], speed, hook), targets)


def strike_map(lane: Lane, bowled: Delivery) -> StrikeMap:
    """The stances and targets about a first ball, at its own speed and hook."""
    stances, targets = _around(_STANCE, bowled.stance), _around(_TARGET, bowled.target)
    rows = np.array(list(product(stances, targets, [bowled.speed], [bowled.hook])))
    counts = len(FULL_RACK.pins) - np.bitwise_count(simulate_many(rows, FULL_RACK, lane, threads=1))
    return StrikeMap(stances, targets, counts.reshape(len(stances), -1).tolist())


def _around(control: Control, board: float) -> tuple[float, ...]:
    return tuple(
        each for each in reversed(control.settings.values()) if abs(each - board) <= MAP_REACH_BOARDS
    )
