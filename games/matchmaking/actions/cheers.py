"""Cheers: the few fixed phrases that the players at a table can send to each other."""

from django.core.cache import cache
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.core.errors import Invalid, RateLimited
from games.matchmaking.schemas import CheerMessage
from games.players.blocks import is_blocked_by_any
from games.players.models import Player
from games.tables.access import load_visible_table, own_seat
from games.tables.pushes import push_to_table

CHEERS = {
    "good-luck": _("Good luck!"),
    "nice-ball": _("Nice ball!"),
    "great-spare": _("Great spare!"),
    "robbed": _("You were robbed!"),
    "thanks": _("Thanks!"),
    "good-game": _("Good game!"),
}
COOLDOWN_S = 5


def send_cheer(table_id: str, player: Player, name: str) -> None:
    if name not in CHEERS:
        detail = gettext("The cheer must be one of: %s.") % ", ".join(CHEERS)
        raise Invalid("bad_cheer", detail, field="cheer")
    loaded = load_visible_table(table_id, player)
    seat = own_seat(loaded, player)
    if not cache.add(f"cheer:{table_id}:{player.pk}", 1, timeout=COOLDOWN_S):
        raise RateLimited("cheering_too_often", gettext("Leave %d seconds between cheers.") % COOLDOWN_S)
    if not is_blocked_by_any(player, loaded.players):
        message = CheerMessage(type="cheer", version=loaded.table.version, seat=seat.number, cheer=name)
        push_to_table(loaded, message)
