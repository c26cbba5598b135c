"""A game as its page, its shared link and its JSON export tell it."""

from games.scorebook.models import AlleyCard, AlleyGame


def game_state(game: AlleyGame) -> dict[str, object]:
    return {
        "self_reported": True,
        "ruleset": game.ruleset,
        "started_at": game.created_at,
        "date": game.date,
        "version": game.version,
        "seats": [_seat_state(card) for card in game.cards.all()],
    }


def _seat_state(card: AlleyCard) -> dict[str, object]:
    line = card.line
    return {"name": card.name, "entries": card.entries, "best_possible": line.best_possible, **line.as_json()}
