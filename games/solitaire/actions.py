"""Every change to a game of solitaire."""

from dataclasses import dataclass

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.core.dates import utc_today
from games.core.errors import Conflict, Invalid
from games.players.lock import lock_player
from games.players.models import Player
from games.solitaire.loading import MAX_UNDOS, UNDO, LoadedGame, load_own_game
from games.solitaire.models import DEFAULT_RULES, DailyDeal, SolitaireGame
from games.solitaire.rules import RULES, IllegalMove, Move
from games.solitaire.solver import hint

MAX_GAMES_IN_PLAY = 50


@dataclass(frozen=True, slots=True)
class StepRequest:
    """Identifies a request for a move or an undo, and the version of the game that it was made in."""

    request_id: str
    version: int


@transaction.atomic
def deal(player: Player, rules: str, *, daily: bool = False) -> SolitaireGame:
    """Start a game. Asking again for the deal of the day returns the player's one try at it."""
    _check_rules(rules, daily=daily)
    # The lock makes two requests at once count each other's game.
    games = lock_player(player).solitaire_games
    day = utc_today()
    if daily and (tried := games.filter(day=day).first()):
        return tried
    if games.in_play().count() >= MAX_GAMES_IN_PLAY:
        detail = _("You have %d games of solitaire in play, which is the limit. Finish one first.")
        raise Conflict("too_many_games", detail % MAX_GAMES_IN_PLAY)
    if daily:
        return games.create(rules=rules, day=day, seed=DailyDeal.objects.get_or_create(day=day)[0].seed)
    return games.create(rules=rules)


@transaction.atomic
def make_move(game_id: str, player: Player, request: StepRequest, move: Move) -> LoadedGame:
    """Play a card or end the ball. Repeating a request changes nothing."""
    loaded = load_own_game(game_id, player, lock=True)
    if _is_repeat(loaded, request, move.as_json()):
        return loaded
    _check_version(loaded, request.version)
    try:
        loaded.position.after(move)
    except IllegalMove as error:
        raise Invalid(error.code, str(error)) from error
    return _add_step(loaded, request, move.as_json())


@transaction.atomic
def undo(game_id: str, player: Player, request: StepRequest) -> LoadedGame:
    """Take back the last move, if it turned up no new card. Repeating a request changes nothing."""
    loaded = load_own_game(game_id, player, lock=True)
    if _is_repeat(loaded, request, UNDO):
        return loaded
    _check_version(loaded, request.version)
    if not loaded.has_undos_left:
        raise Conflict("cannot_undo", _("A game has %d undos, and you have used them.") % MAX_UNDOS)
    if not loaded.can_undo:
        raise Conflict("cannot_undo", _("You can take back only a move that turned up no new card."))
    return _add_step(loaded, request, UNDO)


def take_hint(game_id: str, player: Player, version: int) -> Move:
    """Suggest a move, and mark the game as hinted, which keeps it off the leaderboard."""
    with transaction.atomic():
        loaded = load_own_game(game_id, player, lock=True)
        _check_version(loaded, version)
        loaded.game.hinted = True
        loaded.game.save(update_fields=["hinted"])
    # The search runs after the commit, so that nobody waits on the lock for it.
    return hint(loaded.position.seen)


def _check_rules(rules: str, *, daily: bool) -> None:
    if rules not in RULES:
        raise Invalid("bad_rules", _("Choose the rules from: %s.") % ", ".join(RULES), field="rules")
    if daily and rules != DEFAULT_RULES:
        raise Invalid("bad_rules", _("The deal of the day is played by Sackson's rules."), field="rules")


def _check_version(loaded: LoadedGame, version: int) -> None:
    loaded.in_play()
    if version != loaded.version:
        detail = _("The game is at version %(now)d, not %(sent)d. Catch up, then play again.")
        raise Conflict("stale_version", detail % {"now": loaded.version, "sent": version})


def _is_repeat(loaded: LoadedGame, request: StepRequest, move: object) -> bool:
    for step in loaded.steps:
        if step.request_id == request.request_id:
            if (step.version, step.move) != (request.version, move):
                raise Conflict("request_id_used", _("That request_id was used for another move."))
            return True
    return False


def _add_step(before: LoadedGame, request: StepRequest, move: object) -> LoadedGame:
    game = before.game
    step = game.steps.create(version=request.version, request_id=request.request_id, move=move)
    loaded = LoadedGame(game, (*before.steps, step))
    game.total = loaded.position.card.total
    game.finished_at = timezone.now() if loaded.position.is_finished else None
    game.save(update_fields=["total", "finished_at"])
    return loaded
