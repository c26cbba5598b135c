"""Who may see a game, and when."""

from django.contrib.auth.models import AnonymousUser
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.core.errors import Conflict, Forbidden, NotFound
from games.players.models import Player
from games.solitaire.loading import LoadedGame
from games.solitaire.models import SolitaireGame


def _find(games: QuerySet[SolitaireGame], game_id: str) -> SolitaireGame:
    if record := games.filter(pk=game_id).first():
        return record
    raise NotFound("no_such_game", _("There is no such game of solitaire."))


def own_game(game_id: str, player: Player, *, lock: bool = False) -> LoadedGame:
    games = SolitaireGame.objects.all()
    record = _find(games.select_for_update() if lock else games, game_id)
    if record.player_id != player.pk:
        raise Forbidden("not_your_game", _("This is somebody else's game."))
    return LoadedGame.of(record)


def visible_game(game_id: str, viewer: Player | AnonymousUser) -> LoadedGame:
    record = _find(SolitaireGame.objects.all(), game_id)
    if record.player_id != viewer.pk and not record.is_published:
        raise Forbidden("not_your_game", _("Only its player can see this game for now."))
    return LoadedGame.of(record)


def published_game(game_id: str, viewer: Player | AnonymousUser) -> LoadedGame:
    loaded = visible_game(game_id, viewer)
    if loaded.record.finished_at is None:
        raise Conflict("not_published", _("The cards stay hidden until the game is over."))
    if not loaded.record.is_published:
        raise Conflict("not_published", _("The day's cards stay hidden until midnight, UTC."))
    return loaded
