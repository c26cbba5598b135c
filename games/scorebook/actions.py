"""The actions on a game at a real alley: start it, write in it, delete it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import takewhile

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

MAX_CHANGES = 2000


@dataclass(frozen=True)
class Change:
    """One frame's entries, as a phone saw them and as it wants them: a ball, a correction or an undo."""

    request_id: str
    seat: int
    frame: int
    seen: list[str]
    entries: list[str]

    @property
    def first_ball_changed(self) -> int:
        pairs = zip(self.seen, self.entries, strict=False)
        return 1 + len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))


def start_game(keeper: Player, cards: Sequence[tuple[str, Card]]) -> AlleyGame:
    """Each bowler's name, and their card so far, in the order in which they bowl."""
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
def change_frame(keeper: Player, game_id: str, change: Change) -> tuple[AlleyGame, str]:
    """The game afterwards, and a note of any balls that were dropped. A repeat changes nothing."""
    game = find_own_game(keeper, game_id, lock=True)
    if receipt := game.receipts.filter(request_id=change.request_id).first():
        return game, receipt.note
    if game.version >= MAX_CHANGES:
        raise Invalid("worn_out", _("This card has had %d changes, which is the limit.") % MAX_CHANGES)
    card = game.cards.filter(seat=change.seat).first()
    if card is None or not 1 <= change.frame <= game.rules.frames:
        raise Invalid("no_such_frame", _("This card has no such bowler or frame."))
    note = _write(card, change)
    game.receipts.create(request_id=change.request_id, note=note)
    game.version += 1
    game.save(update_fields=["version"])
    return game, note


def _write(card: AlleyCard, change: Change) -> str:
    frame, misfit = fit(card.game.rules, change.frame, change.entries)
    kept, dropped = change.entries[: len(frame.boxes)], change.entries[len(frame.boxes) :]
    if misfit and len(kept) < change.first_ball_changed:
        raise Invalid("impossible_ball", f"{card.name}: {misfit}")
    held = card.entries[change.frame - 1]
    facts = {"name": card.name, "frame": change.frame}
    if held != change.seen:
        # Two phones may well enter the same ball, and one may be a ball ahead.
        if held == kept or (len(kept) > len(change.seen) and held[: len(kept)] == kept):
            return ""
        clash = _("%(name)s, frame %(frame)d: another phone has %(held)s, so %(lost)s was not entered.")
        raise Conflict("stale_frame", clash % (facts | {"held": _in_words(held), "lost": _in_words(kept)}))
    card.entries[change.frame - 1] = kept
    card.save(update_fields=["entries"])
    if not dropped:
        return ""
    note = _("%(name)s, frame %(frame)d: dropped %(dropped)s, which no longer fits.")
    return note % (facts | {"dropped": _in_words(dropped)})


def _in_words(entries: list[str]) -> str:
    return _(" then ").join(map(_ball_in_words, entries)) or _("an empty frame")


def _ball_in_words(entry: str) -> str:
    if not entry.startswith(LEFT):
        return entry
    words = _("the foul that left the %s") if entry.endswith(PENALTY) else _("the ball that left the %s")
    return words % leave_in(entry)
