"""The limit on how many open tables one player can be at."""

from django.conf import settings
from django.utils.translation import gettext as _

from games.core.errors import Conflict
from games.players.lock import lock_player
from games.players.models import Player


def has_room_for_another(player: Player) -> bool:
    # The lock makes two requests at once count each other's table.
    locked = lock_player(player)
    return bool(locked.seats.still_bowling().count() < settings.MAX_OPEN_TABLES)


def check_room_for_another(player: Player) -> None:
    if not has_room_for_another(player):
        detail = _("You are at %d open tables, which is the limit. Finish or leave one first.")
        raise Conflict("too_many_tables", detail % settings.MAX_OPEN_TABLES)
