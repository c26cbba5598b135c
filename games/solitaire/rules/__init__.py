"""The rules of Bowling Solitaire, as immutable values. A game is scored as ten-pin by `games.rules`."""

from games.solitaire.rules.deck import DECK, PlayingCard
from games.solitaire.rules.game import SkippedBall, SolitairePosition, start
from games.solitaire.rules.moves import END_BALL, CardPlay, IllegalMove, Move, move_from_json
from games.solitaire.rules.rack import CardRack
from games.solitaire.rules.rulesets import RULES, SolitaireRules
from games.solitaire.rules.visible import VisibleRack

__all__ = [
    "DECK",
    "END_BALL",
    "RULES",
    "CardPlay",
    "CardRack",
    "IllegalMove",
    "Move",
    "PlayingCard",
    "SkippedBall",
    "SolitairePosition",
    "SolitaireRules",
    "VisibleRack",
    "move_from_json",
    "start",
]
