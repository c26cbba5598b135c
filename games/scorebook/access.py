"""Finding a scorebook game. Only its keeper may change it, and anybody with its link may read it."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.core.errors import NotFound
from games.players.models import Player
from games.scorebook.models import AlleyGame


def find_own_game(keeper: Player, game_id: str, *, lock: bool = False) -> AlleyGame:
    games = keeper.alley_games.filter(id=game_id)
    return _game_or_404(games.select_for_update() if lock else games)


def find_shared_game(share_key: str) -> AlleyGame:
    return _game_or_404(AlleyGame.objects.filter(share_key=share_key))


def _game_or_404(games: QuerySet[AlleyGame]) -> AlleyGame:
    if game := games.first():
        return game
    raise NotFound("no_such_card", _("There is no such card. It is deleted, or is not yours."))
