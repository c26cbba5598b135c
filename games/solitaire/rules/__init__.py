"""Bowling Solitaire, as immutable values. It is scored as ten-pin by `games.rules`."""

from games.solitaire.rules.deck import DECK, PlayingCard
from games.solitaire.rules.game import PlayedRack, SkippedBall, SolitairePosition, start
from games.solitaire.rules.moves import (
    END_BALL,
    CardPlay,
    EndBall,
    IllegalMove,
    Move,
    MoveJson,
    move_from_json,
)
from games.solitaire.rules.rack import CardRack
from games.solitaire.rules.rulesets import RULES, SolitaireRules
from games.solitaire.rules.visible import Pile, VisibleRack

__all__ = [
    "DECK",
    "END_BALL",
    "RULES",
    "EndBall",
    "SolitairePosition",
    "IllegalMove",
    "Move",
    "MoveJson",
    "Pile",
    "CardPlay",
    "PlayedRack",
    "PlayingCard",
    "CardRack",
    "SolitaireRules",
    "VisibleRack",
    "SkippedBall",
    "move_from_json",
    "start",
]
