"""Finds a hint: the move that does best over several guesses at the hidden cards."""

from collections.abc import Iterator
from itertools import islice

from games.rules import PinSet
from games.solitaire.rules import DECK, END_BALL, CardPlay, Move, PlayingCard, VisibleRack
from games.solitaire.rules.deck import shuffled
from games.solitaire.solver.search import RackSearch, Takes

TAKES_AT_EACH_END = 2


class ShortListedTakes(Takes):
    """Keeps only a card's largest and smallest takes. Where pins need not touch, it can have a hundred."""

    def __missing__(self, standing: int) -> list[list[int]]:
        by_digit = super().__missing__(standing)
        for leaves in by_digit:
            del leaves[TAKES_AT_EACH_END:-TAKES_AT_EACH_END]
        return by_digit


def hint(seen: VisibleRack) -> Move:
    takes = ShortListedTakes(seen)
    moves = _candidates(seen, takes)
    if len(moves) == 1:
        return moves[0]
    worths = [RackSearch(takes, piles).worths(seen, moves) for piles in _guesses(seen)]
    totals = [sum(of_move) for of_move in zip(*worths, strict=True)]
    return moves[totals.index(max(totals))]


def _candidates(seen: VisibleRack, takes: Takes) -> list[Move]:
    standing = seen.standing.bits
    plays = [
        CardPlay(number, PinSet(standing ^ leave))
        for number, pile in enumerate(seen.piles, 1)
        if pile.top and number in seen.usable_piles
        for leave in takes[standing][pile.top.value % 10]
    ]
    # Ending a ball early can only pay by saving pins and cards for the next.
    return [*plays, END_BALL] if seen.balls_left == 2 or not plays else [*plays]


def _guesses(seen: VisibleRack) -> Iterator[list[list[PlayingCard]]]:
    """Guess the piles by rotating one order, so that each unseen card takes each hidden place once."""
    unseen = shuffled(set(DECK) - seen.shown, "hint")
    for turn in range(len(unseen) or 1):
        cards = iter(unseen[turn:] + unseen[:turn])
        yield [[top, *islice(cards, count - 1)] if top else [] for top, count in seen.piles]
