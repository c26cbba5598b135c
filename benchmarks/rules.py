"""Times the rules as they score a whole ten-pin game ball by ball, beside a plain scorer."""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from statistics import median
from time import process_time
from timeit import repeat

from benchmarks.support.cli import Finding, report
from games.rules import TEN_PIN, Ball, Game, GameInPlay, PinSet, new_game

MAX_GAME_US = 200
_RUNS, _GAMES_A_RUN = 21, 200

_STRIKE = [tuple(range(1, 11))]
_SPARE = [tuple(range(1, 10)), (10,)]
_OPEN_SPLIT = [(1, 2, 3, 4, 5, 6, 8, 9), (7,)]
# The pins that each ball fells.
GAMES = {
    "a perfect game, 12 balls": _STRIKE * 12,
    "a league game, 18 balls": (_STRIKE + _SPARE + _OPEN_SPLIT) * 3 + _STRIKE + _SPARE,
    "the longest game, 21 balls": (_SPARE + _OPEN_SPLIT) * 4 + _SPARE * 2 + _STRIKE,
}


def library_score(balls: Sequence[PinSet]) -> int:
    game: Game = new_game(TEN_PIN)
    for fell in balls:
        assert isinstance(game, GameInPlay)
        game = game.roll(Ball.knocking(fell))
    return game.cards[0].total


def plain_score(counts: Sequence[int]) -> int:
    """Score a game by the textbook loop, with no turns, marks, splits or checks."""
    total = ball = 0
    for _ in range(10):
        pair = sum(counts[ball : ball + 2])
        total += sum(counts[ball : ball + 3]) if pair >= 10 else pair
        ball += 1 if counts[ball] == 10 else 2
    return total


def _microseconds(score: Callable[[], int]) -> float:
    return median(repeat(score, timer=process_time, repeat=_RUNS, number=_GAMES_A_RUN)) / _GAMES_A_RUN * 1e6


def findings(name: str, balls: Sequence[tuple[int, ...]]) -> list[Finding]:
    library = partial(library_score, [PinSet.of(*pins) for pins in balls])
    plain = partial(plain_score, [len(pins) for pins in balls])
    game_us = _microseconds(library)
    return [
        Finding(name, f"under {MAX_GAME_US} µs", f"{game_us:.0f} µs", game_us < MAX_GAME_US),
        Finding("  the plain scorer", "", f"{_microseconds(plain):.1f} µs", None),
        Finding("  its score", str(plain()), str(library()), library() == plain()),
    ]


def main() -> int:
    rows = [row for name, balls in GAMES.items() for row in findings(name, balls)]
    return report(f"Processor time for a game, the median of {_RUNS} runs of {_GAMES_A_RUN}", rows)


if __name__ == "__main__":
    sys.exit(main())
