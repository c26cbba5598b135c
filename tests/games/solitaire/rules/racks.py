"""Racks written out by value, and games played by chance."""

from hypothesis import strategies as st

from games.rules import PinSet
from games.solitaire.rules import DECK, END_BALL, RULES, CardPlay, CardRack, start

any_rules = st.sampled_from(list(RULES.values()))
any_order = st.permutations(DECK).map(tuple)

#  7  8  9  10
#    4  5  6       Each pin is worth its number.
#     2  3
#       1
BY_NUMBER = "1 2 3 4 5 6 7 8 9 10"


def rack_of(piles, rules="sackson", pins=BY_NUMBER, balls=2):
    unused = list(DECK)
    values = map(int, f"{pins} {piles}".replace("|", " ").split())
    cards = tuple(unused.pop([card.value for card in unused].index(value)) for value in values)
    return CardRack.laid_out(RULES[rules], cards, balls)


def play(pile, *pins):
    return CardPlay(pile, PinSet.of(*pins))


def tops(rack):
    return [(top and top.value, count) for top, count in rack.seen.piles]


def any_move(seen, luck):
    return luck.choice([*seen.plays(), END_BALL])


def played_by(choose, rules, seed):
    """The finished game, and its moves."""
    game, moves = start(rules, seed), []
    while not game.is_finished:
        moves.append(choose(game))
        game = game.after(moves[-1])
    return game, moves
