"""An example frame under each rule set, for the rules page. The rules themselves play it out."""

from games.rules import PinSet
from games.solitaire.rules import RULES, CardPlay, start


def _plays(*piles_and_pins: tuple[int, list[int]]) -> list[CardPlay]:
    return [CardPlay(pile, PinSet.of(*pins)) for pile, pins in piles_and_pins]


SEEDS_AND_PLAYS = {
    "sackson": ("example-42", _plays((1, [1, 3, 6]), (1, [2, 5, 9]), (3, [4, 7, 8]), (2, [10]))),
    "pile-by-pile": ("example-2", _plays((1, [1, 9, 10]), (1, [5, 7, 8]), (1, [2, 4, 6]), (2, [3]))),
}


def worked_frame(rules: str) -> list[dict[str, object]]:
    """List each play of the example, with the cards as they lay before it."""
    seed, plays = SEEDS_AND_PLAYS[rules]
    game = start(RULES[rules], seed)
    steps: list[dict[str, object]] = []
    for play in plays:
        seen = game.seen
        values = [card.value for pin, card in enumerate(seen.pins, 1) if card and pin in play.pins]
        top, _ = seen.piles[play.pile - 1]
        steps.append(
            {"ball": game.ball, "seen": seen, "play": play, "top": top, "values": values, "sum": sum(values)}
        )
        game = game.after(play)
    return steps
