from collections.abc import Sequence
from functools import reduce
from typing import Any

from games.solitaire.log.format import NAME, VERSION, Log, digest
from games.solitaire.rules import Game, Move, Rules, start


def log_of(rules: Rules, seed: str, moves: Sequence[Move]) -> dict[str, Any]:
    card = reduce(Game.after, moves, start(rules, seed)).card.as_json()
    return Log(
        format=NAME,
        format_version=VERSION,
        rules=rules.name,
        seed=seed,
        moves=[move.as_json() for move in moves],
        frames=card["frames"],
        total=card["total"],
        digest=digest(rules, seed, moves),
    ).model_dump()
