"""An exact search of a rack whose piles are known, or guessed."""

from collections.abc import Sequence
from functools import cache

from games.solitaire.rules import CardPlay, Move, PlayingCard, SolitaireRules, VisibleRack
from games.solitaire.rules.rulesets import Counts, groups

# In hundredths of a pin, with about what a mark's bonus brings. Pins on the first ball break ties.
PIN = 100
SPARE = 1800
STRIKE = 2600


class Takes(dict[int, list[list[int]]]):
    """A cache of what a card can do: `takes[standing][digit]` lists the pins that it could leave."""

    def __init__(self, seen: VisibleRack) -> None:
        self.rules = seen.rules
        self.digits = seen.last_digits()

    def __missing__(self, standing: int) -> list[list[int]]:
        leaves: list[list[int]] = [[] for _ in range(10)]
        digits = self.digits
        for pins in groups(self.rules, standing):
            leaves[digits[pins]].append(standing ^ pins)
        self[standing] = leaves
        return leaves


@cache
def _draws(rules: SolitaireRules, ball: int, counts: Counts) -> tuple[tuple[int, int, Counts], ...]:
    """For each usable pile: its index, its top card's index from the end, and the counts after it."""
    return tuple(
        (pile - 1, -counts[pile - 1], _without_top(counts, pile)) for pile in rules.usable_piles(ball, counts)
    )


@cache
def _after_ball_one(rules: SolitaireRules, counts: Counts) -> Counts:
    return rules.after_ball_one(counts)


def _without_top(counts: Counts, pile: int) -> Counts:
    return tuple(count - (number == pile) for number, count in enumerate(counts, 1))


class RackSearch:
    """Searches every way to play out a rack with these piles, remembering the positions that it has met."""

    def __init__(self, takes: Takes, piles: Sequence[Sequence[PlayingCard]]) -> None:
        self._takes = takes
        self._rules = takes.rules
        self._digits = [[card.value % 10 for card in pile] for pile in piles]
        self._first_balls: dict[tuple[int, Counts], int] = {}
        self._last_balls: dict[tuple[int, Counts, int], int] = {}

    def worths(self, seen: VisibleRack, moves: Sequence[Move]) -> list[int]:
        """Value each move by what the rack comes to with the best play after it."""
        standing, counts = seen.standing.bits, seen.counts
        return [self._worth(seen, standing, counts, move) for move in moves]

    def best_move(self, seen: VisibleRack, moves: Sequence[Move]) -> Move:
        """Return the best of these moves, or the first of those that tie."""
        standing, counts = seen.standing.bits, seen.counts
        best, most = moves[0], -1
        for move in moves:
            if (worth := self._worth(seen, standing, counts, move)) > most:
                best, most = move, worth
            if most == STRIKE:
                break
        return best

    def _worth(self, seen: VisibleRack, standing: int, counts: Counts, move: Move) -> int:
        if not isinstance(move, CardPlay):
            return self._ended(standing, counts) if seen.balls_left == 2 else _worth_of(standing.bit_count())
        leave, rest = standing ^ move.pins.bits, _without_top(counts, move.pile)
        if seen.balls_left == 2:
            return self._first_ball(leave, rest)
        return _worth_of(self._fewest_left(leave, rest, seen.ball))

    def _first_ball(self, standing: int, counts: Counts) -> int:
        if not standing:
            return STRIKE
        if (best := self._first_balls.get((standing, counts))) is None:
            best = self._first_balls[standing, counts] = self._best_first_ball(standing, counts)
        return best

    def _best_first_ball(self, standing: int, counts: Counts) -> int:
        best, leaves = 0, self._takes[standing]
        for pile, top, rest in _draws(self._rules, 1, counts):
            for leave in leaves[self._digits[pile][top]]:
                if (worth := self._first_ball(leave, rest)) > best:
                    if worth == STRIKE:
                        return worth
                    best = worth
        # A spare after a further play has more pins on its first ball than any spare from here.
        return best if best >= SPARE else max(best, self._ended(standing, counts))

    def _ended(self, standing: int, counts: Counts) -> int:
        left = self._fewest_left(standing, _after_ball_one(self._rules, counts), 2)
        return _worth_of(left) + 10 - standing.bit_count()

    def _fewest_left(self, standing: int, counts: Counts, ball: int) -> int:
        if (fewest := self._last_balls.get((standing, counts, ball))) is not None:
            return fewest
        fewest, leaves = standing.bit_count(), self._takes[standing]
        for pile, top, rest in _draws(self._rules, ball, counts):
            for leave in leaves[self._digits[pile][top]]:
                if not leave or not (left := self._fewest_left(leave, rest, ball)):
                    return 0
                if left < fewest:
                    fewest = left
        self._last_balls[standing, counts, ball] = fewest
        return fewest


def _worth_of(pins_left: int) -> int:
    return PIN * (10 - pins_left) if pins_left else SPARE
