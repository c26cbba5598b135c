"""Builds the API's responses. Cards in play come only from a `VisibleRack`, so no hidden one can leak."""

from itertools import zip_longest

from games.solitaire.loading import LoadedGame
from games.solitaire.rules import CardPlay, IllegalMove, SkippedBall, SolitairePosition, VisibleRack
from games.solitaire.schemas import (
    BestStep,
    FaceUpCards,
    GameReview,
    PlayCheck,
    RackReview,
    SolitaireBallState,
    SolitaireState,
)
from games.solitaire.solver import best_lines


def solitaire_state(loaded: LoadedGame) -> SolitaireState:
    game, position = loaded.game, loaded.position
    return {
        "id": game.id,
        "status": "finished" if position.is_finished else "playing",
        "version": loaded.version,
        "rules": game.rules,
        "daily": game.day.isoformat() if game.day else None,
        "late": game.is_late,
        "published": game.is_published,
        "hinted": game.hinted,
        "can_undo": loaded.can_undo,
        **_ball_state(position),
        "skipped_balls": [_ball_state(skipped) for skipped in position.skipped],
    }


def play_check(seen: VisibleRack, play: CardPlay) -> PlayCheck:
    total = seen.sum_of(play.pins)
    try:
        seen.check(play)
    except IllegalMove as error:
        return {"sum": total, "allowed": False, "code": error.code, "detail": str(error)}
    return {"sum": total, "allowed": True, "code": None, "detail": None}


def game_review(finished: SolitairePosition) -> GameReview:
    """Compare each rack as it was played with the line of a player who could see every card."""
    racks = []
    for (frame, _, balls), best in zip(finished.racks, best_lines(finished), strict=True):
        steps: list[BestStep] = [
            {**_face_up_cards(seen), "move": move.as_json() if move else None}
            for seen, move in zip_longest(best.positions, best.moves)
        ]
        racks.append(RackReview(frame=frame, yours=list(balls), best=list(best.balls), steps=steps))
    return {"racks": racks}


def _ball_state(at: SolitairePosition | SkippedBall) -> SolitaireBallState:
    return {
        "frame": at.frame,
        "ball": at.ball,
        **_face_up_cards(at.seen),
        "usable_piles": list(at.seen.usable_piles),
        "card": at.card.as_json(),
    }


def _face_up_cards(seen: VisibleRack) -> FaceUpCards:
    return {
        "pins": [card and card.value for card in seen.pins],
        "piles": [{"top": top and top.value, "count": count} for top, count in seen.piles],
        "suits": {
            "pins": [card and card.suit for card in seen.pins],
            "piles": [top and top.suit for top, _ in seen.piles],
        },
    }
