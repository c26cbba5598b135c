"""A game as the API and the page give it. Cards in play come from `VisibleRack` alone, which has no hidden one."""

from itertools import zip_longest
from typing import Any

from games.solitaire.loading import LoadedGame
from games.solitaire.rules import CardPlay, IllegalMove, SkippedBall, SolitairePosition, VisibleRack
from games.solitaire.solver import best_lines

Json = dict[str, Any]


def cards_state(seen: VisibleRack) -> Json:
    return {
        "pins": [card and card.value for card in seen.pins],
        "piles": [{"top": top and top.value, "count": count} for top, count in seen.piles],
        "suits": {
            "pins": [card and card.suit for card in seen.pins],
            "piles": [top and top.suit for top, _ in seen.piles],
        },
    }


def game_state(loaded: LoadedGame) -> Json:
    record, game = loaded.record, loaded.game
    return {
        "id": record.id,
        "status": "finished" if game.is_finished else "playing",
        "version": loaded.version,
        "rules": record.rules,
        "daily": record.day and record.day.isoformat(),
        "late": record.is_late,
        "published": record.is_published,
        "hinted": record.hinted,
        "can_undo": loaded.can_undo,
        **_ball_state(game),
        "skipped_balls": [_ball_state(skipped) for skipped in game.skipped],
    }


def _ball_state(at: SolitairePosition | SkippedBall) -> Json:
    return {
        "frame": at.frame,
        "ball": at.ball,
        **cards_state(at.seen),
        "usable_piles": list(at.seen.usable_piles),
        "card": at.card.as_json(),
    }


def verdict_on(seen: VisibleRack, play: CardPlay) -> Json:
    total = seen.sum_of(play.pins)
    try:
        seen.check(play)
    except IllegalMove as error:
        return {"sum": total, "allowed": False, "code": error.code, "detail": str(error)}
    return {"sum": total, "allowed": True, "code": None, "detail": None}


def best_state(loaded: LoadedGame) -> Json:
    """For each rack, the line of a player who could see every card."""
    racks = []
    for (frame, _, balls), best in zip(loaded.game.racks, best_lines(loaded.game), strict=True):
        steps = [
            cards_state(seen) | {"move": None if move is None else move.as_json()}
            for seen, move in zip_longest(best.positions, best.moves)
        ]
        racks.append({"frame": frame, "yours": list(balls), "best": list(best.balls), "steps": steps})
    return {"racks": racks}
