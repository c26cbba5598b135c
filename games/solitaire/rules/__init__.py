"""Bowling Solitaire, as immutable values. It is scored as ten-pin by `games.rules`."""

from games.solitaire.rules.deck import DECK, PlayingCard
from games.solitaire.rules.game import Game, PlayedRack, SkippedBall, start
from games.solitaire.rules.moves import END_BALL, EndBall, IllegalMove, Move, MoveJson, Play, move_from_json
from games.solitaire.rules.rack import Rack
from games.solitaire.rules.rulesets import RULES, Rules
from games.solitaire.rules.seen import Pile, Seen

__all__ = [
    "DECK",
    "END_BALL",
    "RULES",
    "EndBall",
    "Game",
    "IllegalMove",
    "Move",
    "MoveJson",
    "Pile",
    "Play",
    "PlayedRack",
    "PlayingCard",
    "Rack",
    "Rules",
    "Seen",
    "SkippedBall",
    "move_from_json",
    "start",
]
