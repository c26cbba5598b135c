"""Finds the best play for a rack: the most pins, and of those the most on the first ball."""

from functools import partial
from typing import NamedTuple

from games.solitaire.rules import END_BALL, CardRack, Move, SolitairePosition, VisibleRack
from games.solitaire.solver.search import RackSearch, Takes


class BestLine(NamedTuple):
    """A rack's best moves. `positions` has the one before each move, and the one after the last."""

    balls: tuple[int, ...]
    moves: tuple[Move, ...]
    positions: tuple[VisibleRack, ...]


def best_of(rack: CardRack) -> BestLine:
    search = RackSearch(Takes(rack.seen), rack.piles)
    moves: list[Move] = []
    positions = [rack.seen]
    while not rack.is_over:
        moves.append(search.best_move(rack.seen, [*rack.seen.plays(), END_BALL]))
        rack = rack.after(moves[-1])
        positions.append(rack.seen)
    return BestLine(rack.pinfall, tuple(moves), tuple(positions))


def best_lines(game: SolitairePosition) -> list[BestLine]:
    """Find the best line at each of a finished game's racks, with the balls that the player had at it."""
    *earlier, last = game.racks
    deal = partial(CardRack.dealt, game.rules, game.seed)
    racks = [deal(rack.frame, rack.rack_in_frame) for rack in earlier]
    return [best_of(rack) for rack in (*racks, deal(last.frame, last.rack_in_frame, len(last.balls)))]
