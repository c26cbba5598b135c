"""Every write to the scorebook: starting a game, changing a frame and deleting a game."""

from collections.abc import Sequence
from datetime import date

from django.db import transaction
from django.utils.translation import gettext as _

from games.core.errors import Conflict, Invalid
from games.players.models import Player
from games.rules import Card, Ruleset
from games.rules.symbols import PENALTY
from games.scorebook.access import find_own_game
from games.scorebook.entries import LEFT, Entries, fit, leave_in
from games.scorebook.lines import entries_of
from games.scorebook.models import AlleyCard, AlleyGame
from games.scorebook.schemas import FrameChange

MAX_CHANGES = 2000


def start_game(keeper: Player, cards: Sequence[tuple[str, Card]]) -> AlleyGame:
    """Start today's game from each bowler's name and card so far, in bowling order."""
    return add_game(keeper, cards[0][1].ruleset, [(name, entries_of(card)) for name, card in cards])


@transaction.atomic
def add_game(
    keeper: Player, ruleset: Ruleset, bowlers: Sequence[tuple[str, Entries]], bowled_on: date | None = None
) -> AlleyGame:
    """Add a game that may have been bowled on another day, and may lack some balls."""
    game = keeper.alley_games.create(ruleset=ruleset.name, bowled_on=bowled_on)
    AlleyCard.objects.bulk_create(
        AlleyCard(game=game, seat=seat, name=name, entries=entries)
        for seat, (name, entries) in enumerate(bowlers)
    )
    return game


@transaction.atomic
def delete_game(keeper: Player, game_id: str) -> None:
    find_own_game(keeper, game_id, lock=True).delete()


@transaction.atomic
def change_frame(keeper: Player, game_id: str, change: FrameChange) -> tuple[AlleyGame, str]:
    """Change a frame, and return the game and a note of any dropped balls. A repeat changes nothing."""
    game = find_own_game(keeper, game_id, lock=True)
    if receipt := game.receipts.filter(request_id=change.request_id).first():
        return game, receipt.note
    if game.version >= MAX_CHANGES:
        raise Invalid("worn_out", _("This card has had %d changes, which is the limit.") % MAX_CHANGES)
    card = game.cards.filter(seat=change.seat).first()
    if card is None or not 1 <= change.frame <= game.rules.frames:
        raise Invalid("no_such_frame", _("This card has no such bowler or frame."))
    note = _apply(card, change)
    game.receipts.create(request_id=change.request_id, note=note)
    game.version += 1
    game.save(update_fields=["version"])
    return game, note


def _apply(card: AlleyCard, change: FrameChange) -> str:
    frame, error = fit(card.game.rules, change.frame, change.entries)
    kept, dropped = change.entries[: len(frame.boxes)], change.entries[len(frame.boxes) :]
    # The first ball that changed must fit. Those after it are dropped if they no longer do.
    if error and kept == change.seen[: len(kept)]:
        raise Invalid("impossible_ball", f"{card.name}: {error}")
    stored = card.entries[change.frame - 1]
    blanks = {"name": card.name, "frame": change.frame}
    if stored != change.seen:
        # Two phones may well enter the same ball, and one may be a ball ahead.
        if stored == kept or (len(kept) > len(change.seen) and stored[: len(kept)] == kept):
            return ""
        detail = _("%(name)s, frame %(frame)d: another phone has %(held)s, so %(lost)s was not entered.")
        raise Conflict(
            "stale_frame", detail % (blanks | {"held": _in_words(stored), "lost": _in_words(kept)})
        )
    card.entries[change.frame - 1] = kept
    card.save(update_fields=["entries"])
    if not dropped:
        return ""
    note = _("%(name)s, frame %(frame)d: dropped %(dropped)s, which no longer fits.")
    return note % (blanks | {"dropped": _in_words(dropped)})


def _in_words(entries: list[str]) -> str:
    return _(" then ").join(map(_ball_in_words, entries)) or _("an empty frame")


def _ball_in_words(entry: str) -> str:
    if not entry.startswith(LEFT):
        return entry
    words = _("the foul that left the %s") if entry.endswith(PENALTY) else _("the ball that left the %s")
    return words % leave_in(entry)
