"""Writes and verifies a finished game's log, from which anybody can deal and play the game again."""

import json
from collections.abc import Sequence
from functools import reduce
from hashlib import sha256
from itertools import zip_longest
from typing import Annotated, Any

from pydantic import Field

from games.core.logs import LogHeader, Mismatch, Unreadable, read_log
from games.solitaire.rules import (
    RULES,
    IllegalMove,
    Move,
    SolitairePosition,
    SolitaireRules,
    move_from_json,
    start,
)

NAME = "second-arrow.solitaire"
VERSION = 1


class SolitaireLog(LogHeader):
    """A game's seed and moves, and the score that they come to."""

    rules: str
    seed: Annotated[str, Field(pattern=r"^[ -~]*$", max_length=200)]
    moves: list[Any]
    frames: list[Any]
    total: int
    digest: str


def log_of(rules: SolitaireRules, seed: str, moves: Sequence[Move]) -> dict[str, Any]:
    card = reduce(SolitairePosition.after, moves, start(rules, seed)).card.as_json()
    return SolitaireLog(
        format=NAME,
        format_version=VERSION,
        rules=rules.name,
        seed=seed,
        moves=[move.as_json() for move in moves],
        frames=card["frames"],
        total=card["total"],
        digest=digest(rules, seed, moves),
    ).model_dump()


def digest(rules: SolitaireRules, seed: str, moves: Sequence[Move]) -> str:
    """Hash the game, to catch an edit that leaves it legal and its score the same, such as another 7."""
    played = [rules.name, seed, [move.as_json() for move in moves]]
    return sha256(json.dumps(played, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def verify(document: object) -> str:
    """Check every move and the card, and return a one-line summary. Raises Unreadable or Mismatch."""
    log = read_log(document, SolitaireLog, version=VERSION)
    if log.rules not in RULES:
        raise Unreadable(f"there are no rules {log.rules!r:.40}")
    game = start(RULES[log.rules], log.seed)
    moves: list[Move] = []
    for number, written in enumerate(log.moves, 1):
        try:
            moves.append(move_from_json(written))
            game = game.after(moves[-1])
        except IllegalMove as illegal:
            raise Mismatch(f"move {number}: {illegal}") from illegal
        _compare(f"move {number}", written, moves[-1].as_json())
    if not game.is_finished:
        raise Mismatch(f"move {len(moves) + 1}: it is missing, for the game is only in frame {game.frame}")
    for number, (claimed, frame) in enumerate(zip_longest(log.frames, game.card.as_json()["frames"]), 1):
        _compare(f"frame {number}", claimed, frame)
    _compare("total", log.total, game.card.total)
    _compare("digest", log.digest, digest(game.rules, log.seed, moves))
    return f"{len(moves)} moves of {log.rules} solitaire, total {log.total}"


def _compare(where: str, claimed: object, right: object) -> None:
    if claimed != right:
        raise Mismatch(f"{where}: the log says {claimed!r:.200}, but it is {right!r}")
