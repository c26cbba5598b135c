"""The rules of bowling, as immutable values. docs/rules-library.md is the manual."""

from games.rules.balls import Ball
from games.rules.cards import Card, CardJson, FrameJson, Tally
from games.rules.drawing import draw_card
from games.rules.errors import AmbiguousCard, CardError, CardTooLong, IllegalBall, MalformedCard
from games.rules.game import FinishedGame, Game, GameInPlay, Turn, barred, game_between, new_game
from games.rules.layouts import Layout, Spot
from games.rules.notation import MAX_CARD_LENGTH, read_card, write_card
from games.rules.pins import PinSet
from games.rules.rulesets import (
    CANDLEPIN,
    DUCKPIN,
    FIVE_PIN,
    NO_TAP,
    RULESETS,
    TEN_PIN,
    WORLD,
    Bonus,
    Ruleset,
)

__all__ = [
    "CANDLEPIN",
    "DUCKPIN",
    "FIVE_PIN",
    "MAX_CARD_LENGTH",
    "NO_TAP",
    "RULESETS",
    "TEN_PIN",
    "WORLD",
    "AmbiguousCard",
    "Ball",
    "Bonus",
    "Card",
    "CardError",
    "CardJson",
    "CardTooLong",
    "FinishedGame",
    "FrameJson",
    "Game",
    "GameInPlay",
    "IllegalBall",
    "Layout",
    "MalformedCard",
    "PinSet",
    "Ruleset",
    "Spot",
    "Tally",
    "Turn",
    "barred",
    "draw_card",
    "game_between",
    "new_game",
    "read_card",
    "write_card",
]
