from collections.abc import Sequence
from functools import reduce
from typing import Any

from games.solitaire.log.format import NAME, VERSION, SolitaireLog, digest
from games.solitaire.rules import Move, SolitairePosition, SolitaireRules, start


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
