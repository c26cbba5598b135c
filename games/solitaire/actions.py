"""Every change to a game of solitaire."""

from dataclasses import dataclass

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.core.errors import Conflict, Invalid
from games.players.models import Player
from games.solitaire.access import own_game
from games.solitaire.models import DEFAULT_RULES, DailyDeal, SolitaireGame, today
from games.solitaire.rules import RULES, IllegalMove, Move
from games.solitaire.sitting import MAX_UNDOS, UNDO, Sitting
from games.solitaire.solver import hint

MAX_IN_PLAY = 50


@dataclass(frozen=True, slots=True)
class Attempt:
    request_id: str
    version: int


@transaction.atomic
def deal(player: Player, rules: str, *, daily: bool = False) -> SolitaireGame:
    """Start a game. Asking again for the deal of the day returns the player's one try at it."""
    _check_rules(rules, daily=daily)
    # The lock makes two requests at once count each other's game.
    games = Player.objects.select_for_update().get(pk=player.pk).solitaire_games
    day = today()
    if daily and (tried := games.filter(day=day).first()):
        return tried
    if games.in_play().count() >= MAX_IN_PLAY:
        detail = _("You have %d games of solitaire in play, which is the limit. Finish one first.")
        raise Conflict("too_many_games", detail % MAX_IN_PLAY)
    if daily:
        return games.create(rules=rules, day=day, seed=DailyDeal.objects.get_or_create(day=day)[0].seed)
    return games.create(rules=rules)


@transaction.atomic
def make_move(game_id: str, player: Player, attempt: Attempt, move: Move) -> Sitting:
    """Play a card or end the ball. Repeating an attempt changes nothing."""
    sitting = own_game(game_id, player, lock=True)
    if _is_repeat(sitting, attempt, move.as_json()):
        return sitting
    _check_version(sitting, attempt.version)
    try:
        sitting.game.after(move)
    except IllegalMove as error:
        raise Invalid(error.code, str(error)) from error
    return _add_step(sitting, attempt, move.as_json())


@transaction.atomic
def undo(game_id: str, player: Player, attempt: Attempt) -> Sitting:
    sitting = own_game(game_id, player, lock=True)
    if _is_repeat(sitting, attempt, UNDO):
        return sitting
    _check_version(sitting, attempt.version)
    if not sitting.has_undos_left:
        raise Conflict("cannot_undo", _("A game has %d undos, and you have used them.") % MAX_UNDOS)
    if not sitting.can_undo:
        raise Conflict("cannot_undo", _("You can take back only a move that turned up no new card."))
    return _add_step(sitting, attempt, UNDO)


def take_hint(game_id: str, player: Player, version: int) -> Move:
    with transaction.atomic():
        sitting = own_game(game_id, player, lock=True)
        _check_version(sitting, version)
        sitting.record.hinted = True
        sitting.record.save(update_fields=["hinted"])
    # Searched out here, so that nobody waits on the lock for it.
    return hint(sitting.game.seen)


def check_in_play(sitting: Sitting) -> None:
    if sitting.game.is_finished:
        raise Conflict("not_playing", _("This game is over."))


def _check_rules(rules: str, *, daily: bool) -> None:
    if rules not in RULES:
        raise Invalid("bad_rules", _("Choose the rules from: %s.") % ", ".join(RULES), field="rules")
    if daily and rules != DEFAULT_RULES:
        raise Invalid("bad_rules", _("The deal of the day is played by Sackson's rules."), field="rules")


def _check_version(sitting: Sitting, version: int) -> None:
    check_in_play(sitting)
    if version != sitting.version:
        detail = _("The game is at version %(now)d, not %(sent)d. Catch up, then play again.")
        raise Conflict("stale_version", detail % {"now": sitting.version, "sent": version})


def _is_repeat(sitting: Sitting, attempt: Attempt, deed: object) -> bool:
    for step in sitting.steps:
        if step.request_id == attempt.request_id:
            if (step.version, step.deed) != (attempt.version, deed):
                raise Conflict("request_id_used", _("That request_id was used for another move."))
            return True
    return False


def _add_step(before: Sitting, attempt: Attempt, deed: object) -> Sitting:
    record = before.record
    step = record.steps.create(version=attempt.version, request_id=attempt.request_id, deed=deed)
    sitting = Sitting(record, (*before.steps, step))
    record.total = sitting.game.card.total
    record.finished_at = timezone.now() if sitting.game.is_finished else None
    record.save(update_fields=["total", "finished_at"])
    return sitting
