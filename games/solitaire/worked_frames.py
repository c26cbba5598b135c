"""A frame under each rule set, for the rules page. The rules themselves play it out."""

from games.rules import PinSet
from games.solitaire.rules import RULES, CardPlay, start
from games.solitaire.state import Json

SEEDS_AND_PLAYS = {
    "sackson": (
        "example-42",
        [
            CardPlay(1, PinSet.of(1, 3, 6)),
            CardPlay(1, PinSet.of(2, 5, 9)),
            CardPlay(3, PinSet.of(4, 7, 8)),
            CardPlay(2, PinSet.of(10)),
        ],
    ),
    "pile-by-pile": (
        "example-2",
        [
            CardPlay(1, PinSet.of(1, 9, 10)),
            CardPlay(1, PinSet.of(5, 7, 8)),
            CardPlay(1, PinSet.of(2, 4, 6)),
            CardPlay(2, PinSet.of(3)),
        ],
    ),
}


def worked_frame(rules: str) -> list[Json]:
    """Each play, with the cards as they lay before it."""
    seed, plays = SEEDS_AND_PLAYS[rules]
    game = start(RULES[rules], seed)
    steps = []
    for play in plays:
        seen = game.seen
        values = [card.value for pin, card in enumerate(seen.pins, 1) if card and pin in play.pins]
        top, _ = seen.piles[play.pile - 1]
        steps.append(
            {"ball": game.ball, "seen": seen, "play": play, "top": top, "values": values, "sum": sum(values)}
        )
        game = game.after(play)
    return steps
