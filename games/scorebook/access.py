"""Finding a visit or a game. Only its keeper may change it, and anybody with its link may read it."""

from typing import TypeVar

from django.db.models import Model, QuerySet
from django.utils.translation import gettext as _

from games.core.errors import Forbidden, NotFound
from games.players.lock import lock_player
from games.players.models import Player
from games.scorebook.models import AlleyGame, Visit

Row = TypeVar("Row", bound=Model)


def check_keeper(player: Player, keeper_id: int | None) -> None:
    """Refuse what a phone has kept for one player, now that another is signed in on it."""
    if keeper_id not in (None, player.pk):
        raise Forbidden("other_keeper", _("This visit was kept for another account. Sign in to that one."))


def lock_keeper(keeper: Player) -> None:
    """Take the lock under which visits are added, so that none is added twice or past the limit."""
    lock_player(keeper)


def find_own_visit(keeper: Player, visit_id: str, *, lock: bool = False) -> Visit:
    visits = keeper.visits.filter(id=visit_id)
    return _one_or_404(visits.select_for_update() if lock else visits)


def find_shared_visit(share_key: str) -> Visit:
    return _one_or_404(Visit.objects.filter(share_key=share_key))


def find_own_game(keeper: Player, game_id: str, *, lock: bool = False) -> AlleyGame:
    """With `lock`, it is the game's visit that is locked, and the game is read after that."""
    games = AlleyGame.objects.filter(id=game_id, visit__keeper=keeper).select_related("visit")
    if lock:
        find_own_visit(keeper, _one_or_404(games).visit_id, lock=True)
    return _one_or_404(games)


def find_shared_game(share_key: str) -> AlleyGame:
    return _one_or_404(AlleyGame.objects.filter(share_key=share_key).select_related("visit"))


def _one_or_404(rows: QuerySet[Row]) -> Row:
    if row := rows.first():
        return row
    raise NotFound("no_such_card", _("There is no such card. It is deleted, or is not yours."))
