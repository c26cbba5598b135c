"""The best that a rack allowed: the most pins, and of those the most on the first ball."""

from typing import NamedTuple

from games.solitaire.rules import END_BALL, CardRack, Move, SolitairePosition, SolitaireRules, VisibleRack
from games.solitaire.solver.search import RackSearch, Takes


class BestLine(NamedTuple):
    """`positions` has the one before each move, and the one after the last."""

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


def best_line(rules: SolitaireRules, seed: str, frame: int, rack_in_frame: int, balls: int = 2) -> BestLine:
    """`balls` is 1 for the rack of a last fill ball."""
    return best_of(CardRack.dealt(rules, seed, frame, rack_in_frame, balls))


def best_lines(game: SolitairePosition) -> list[BestLine]:
    """One for each of a finished game's racks, with as many balls as the player had at it."""
    *earlier, last = game.racks
    lines = [best_line(game.rules, game.seed, rack.frame, rack.rack_in_frame) for rack in earlier]
    return [*lines, best_line(game.rules, game.seed, last.frame, last.rack_in_frame, len(last.balls))]
