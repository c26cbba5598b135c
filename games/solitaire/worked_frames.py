"""An example frame under each rule set, for the rules page. The rules themselves play it out."""

from itertools import accumulate

from games.rules import PinSet
from games.solitaire.rules import RULES, CardPlay, SolitairePosition, start
from games.solitaire.rules.triangle import PIN_ROWS


def _plays(*piles_and_pins: tuple[int, list[int]]) -> list[CardPlay]:
    return [CardPlay(pile, PinSet.of(*pins)) for pile, pins in piles_and_pins]


SEEDS_AND_PLAYS = {
    "sackson": ("example-42", _plays((1, [1, 3, 6]), (1, [2, 5, 9]), (3, [4, 7, 8]), (2, [10]))),
    "pile-by-pile": ("example-2", _plays((1, [1, 9, 10]), (1, [5, 7, 8]), (1, [2, 4, 6]), (2, [3]))),
}


def worked_frame(rules: str) -> list[dict[str, object]]:
    """List each play of the example, with the cards as they lay before it."""
    seed, plays = SEEDS_AND_PLAYS[rules]
    positions = accumulate(plays, SolitairePosition.after, initial=start(RULES[rules], seed))
    return list(map(_step, positions, plays))


def _step(position: SolitairePosition, play: CardPlay) -> dict[str, object]:
    seen = position.seen
    return {
        "ball": position.ball,
        "play": play,
        "rows": [[(pin, seen.pins[pin - 1]) for pin in row] for row in PIN_ROWS],
        "piles": seen.piles,
        "top": seen.piles[play.pile - 1].top,
        "values": [seen.sum_of(PinSet.of(pin)) for pin in play.pins],
        "sum": seen.sum_of(play.pins),
    }
