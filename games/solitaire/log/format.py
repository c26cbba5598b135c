"""The shape of a log."""

import json
from collections.abc import Iterable
from hashlib import sha256
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from games.solitaire.rules import Move, SolitaireRules

NAME = "second-arrow.solitaire"
VERSION = 1


class SolitaireLog(BaseModel):
    model_config = ConfigDict(strict=True)

    format: str
    format_version: int
    rules: str
    seed: Annotated[str, Field(pattern=r"^[ -~]*$", max_length=200)]
    moves: list[Any]
    frames: list[Any]
    total: int
    digest: str


def digest(rules: SolitaireRules, seed: str, moves: Iterable[Move]) -> str:
    """Catches the edit that leaves a legal game with the same card, such as the other pile's 7."""
    played = [rules.name, seed, [move.as_json() for move in moves]]
    return sha256(json.dumps(played, sort_keys=True, separators=(",", ":")).encode()).hexdigest()
