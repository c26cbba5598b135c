"""Plans for the first ball at a rack. A simulated player follows one exactly, and shoots spares as a bot."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import product
from typing import TypeAlias

from benchmarks.bowlers.game import Bowled, Bowler
from games.bots import best_line
from games.bots.reading import moved_with_the_oil
from games.bots.wobble import Wobble
from games.rules import Ruleset, barred
from physics import CONTROLS, FULL_RACK, Delivery, Pattern, Rack

# Chooses a first ball, given the seat's earlier ones.
Plan: TypeAlias = Callable[[Sequence[Bowled]], Delivery]

# Nobody here errs, but a spare line with a little room survives a misread lane.
_SPARE_ROOM = Wobble(reach_centinotches=200)
_STANCE, _TARGET, _SPEED, _ = CONTROLS
# The head pin is 75 ft from the stance, and the arrows are 30 ft.
_BOARDS_A_BOARD_OF_STANCE, _BOARDS_A_BOARD_OF_TARGET = -1.5, 2.5
_MOVES_BOARDS = sorted(
    ((feet / 2, eye / 2) for feet, eye in product(range(-6, 7), range(-3, 4))),
    key=lambda move: abs(move[0]) + abs(move[1]),
)


@dataclass(frozen=True, slots=True)
class Script:
    """A plan that bowls these lines in turn, whatever happens."""

    lines: tuple[Delivery, ...]

    def __call__(self, balls: Sequence[Bowled]) -> Delivery:
        return self.lines[len(balls) % len(self.lines)]


@dataclass(frozen=True, slots=True)
class Mover:
    """A plan that stays put after a strike, and after a miss moves by as many boards as the ball was off."""

    start: Delivery
    mark_board: float

    def __call__(self, balls: Sequence[Bowled]) -> Delivery:
        line = self.start
        for ball in balls:
            if not ball.cleared and ball.sighting.arrival:
                line = _moved(line, round(4 * (self.mark_board - ball.sighting.arrival.board)) / 4)
        return line


@cache
def _moved(line: Delivery, boards_left: float) -> Delivery:
    def error(move: tuple[float, float]) -> float:
        return abs(move[0] * _BOARDS_A_BOARD_OF_STANCE + move[1] * _BOARDS_A_BOARD_OF_TARGET - boards_left)

    feet, eye = next(
        (feet, eye)
        for feet, eye in sorted(_MOVES_BOARDS, key=error)
        if _STANCE.allows(line.stance + feet) and _TARGET.allows(line.target + eye)
    )
    return replace(line, stance=line.stance + feet, target=line.target + eye)


@cache
def _twin(line: Delivery) -> Delivery:
    """Make the smallest change to a line that the rule against repeats accepts."""
    if line.hook:
        return replace(line, hook=line.hook - 2)
    return replace(line, speed=line.speed + (_SPEED.notch if line.speed < _SPEED.most else -_SPEED.notch))


def allowed(line: Delivery, balls: Sequence[Bowled]) -> Delivery:
    return _twin(line) if line == barred([ball.sighting.delivery for ball in balls[-2:]]) else line


def at_full_racks(balls: Sequence[Bowled]) -> list[Bowled]:
    return [ball for ball in balls if ball.rack == FULL_RACK]


def following(plan: Plan, pattern: Pattern, ruleset: Ruleset) -> Bowler:
    def bowler(rack: Rack, ball_at_rack: int, balls: Sequence[Bowled]) -> Delivery:
        if rack == FULL_RACK:
            return allowed(plan(at_full_racks(balls)), balls)
        seen = [ball.sighting for ball in balls]
        line = best_line(_SPARE_ROOM, rack, pattern, ruleset, ball_at_rack)
        return allowed(moved_with_the_oil(line, pattern, seen), balls)

    return bowler
