"""A game as a file. Each says that it is self-reported."""

import json
from itertools import zip_longest

from django.core.serializers.json import DjangoJSONEncoder

from games.rules.boxes import MISS
from games.rules.symbols import write_symbol
from games.scorebook.models import AlleyCard, AlleyGame
from games.scorebook.state import game_state
from games.spreadsheets.writing import write_csv

HEADINGS = ["Bowler", "Game", "Source", "Frame", "Ball 1", "Ball 2", "Ball 3", "Running total"]


def as_text(game: AlleyGame) -> bytes:
    """What the form for pasting reads back."""
    lines = [f"{card.name}: {card.line.as_text()}\n" for card in game.cards.all()]
    return "".join([f"# Self-reported {game.ruleset}, {game.created_at.date()}\n", *lines]).encode()


def as_csv(game: AlleyGame) -> bytes:
    return write_csv({"Card": [HEADINGS, *(row for card in game.cards.all() for row in _rows(card))]})


def _rows(card: AlleyCard) -> list[list[str | int | None]]:
    """A row for each frame. A miss is 0, since a dash starts a formula."""
    line = card.line
    rows: list[list[str | int | None]] = []
    for number, (frame, total) in enumerate(zip_longest(line.frames, line.card.running_totals), 1):
        balls: list[str | int] = [0 if box.mark == MISS else write_symbol(box) for box in frame.boxes]
        blanks = [""] * (3 - len(balls))
        rows.append([card.name, card.game.ruleset, "self-reported", number, *balls, *blanks, total])
    return rows


def as_json(game: AlleyGame) -> bytes:
    return json.dumps(game_state(game), cls=DjangoJSONEncoder, indent=2).encode()


EXPORTS = {
    "txt": (as_text, "text/plain; charset=utf-8"),
    "csv": (as_csv, "text/csv; charset=utf-8"),
    "json": (as_json, "application/json"),
}
