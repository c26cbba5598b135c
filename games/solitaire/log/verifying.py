"""Dealing and playing a game again from its log alone."""

from itertools import zip_longest

from pydantic import ValidationError

from games.core.logs import Mismatch, Unreadable
from games.solitaire.log.format import VERSION, SolitaireLog, digest
from games.solitaire.rules import RULES, IllegalMove, Move, move_from_json, start


def verify(document: object) -> str:
    """Check every move and the card, and sum the game up in a line."""
    log = _read(document)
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


def _read(document: object) -> SolitaireLog:
    # The version first: a newer log may have any shape.
    match document:
        case {"format_version": int(version)} if version > VERSION:
            raise Unreadable(
                f"its format is version {version}, newer than our {VERSION}. Upgrade to check it"
            )
    try:
        log = SolitaireLog.model_validate(document)
    except ValidationError as invalid:
        first = invalid.errors()[0]
        raise Unreadable(f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from invalid
    if log.format_version != VERSION:
        raise Unreadable(f"there is no format_version {log.format_version}")
    if log.rules not in RULES:
        raise Unreadable(f"there are no rules {log.rules!r:.40}")
    return log


def _compare(where: str, claimed: object, right: object) -> None:
    if claimed != right:
        raise Mismatch(f"{where}: the log says {claimed!r:.200}, but it is {right!r}")
