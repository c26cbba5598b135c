"""Marks a player for unfair play, and undoes that.

A mark is one column, which the apps above read. So undoing it gives back every rating and record.
"""

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.core.errors import Conflict, Forbidden
from games.players.lock import lock_player
from games.players.models import Player
from games.players.signals import player_mark_changed

# An admin with this permission may mark a player, undo a mark, and dismiss reports.
MARK_PLAYER = "players.mark_player"


def mark(player: Player, *, by: Player) -> None:
    _set_mark(player, by, is_marked=True)


def undo_mark(player: Player, *, by: Player) -> None:
    _set_mark(player, by, is_marked=False)


@transaction.atomic
def _set_mark(player: Player, admin: Player, *, is_marked: bool) -> None:
    check_may_judge(admin, player)
    locked = lock_player(player)
    if locked.deleted_at:
        raise Conflict("deleted", _("%(name)s deleted their account.") % {"name": locked})
    if locked.is_marked == is_marked:
        detail = _("%(name)s is marked already.") if is_marked else _("%(name)s is not marked.")
        raise Conflict("mark_unchanged", detail % {"name": locked})
    locked.marked_at = player.marked_at = timezone.now() if is_marked else None
    locked.save(update_fields=["marked_at"])
    # After the commit, since listeners lock tables, and no table may be locked while a player's row is.
    transaction.on_commit(lambda: player_mark_changed.send_robust(Player, player=locked))


def check_may_judge(admin: Player, player: Player) -> None:
    if not admin.has_perm(MARK_PLAYER):
        raise Forbidden("not_a_judge", _("Only an admin who may mark players can do that."))
    if admin == player:
        raise Forbidden("own_account", _("Another admin must judge your own account."))


def marked_refusal() -> Forbidden:
    detail = _("An admin has marked your account for unfair play, so you can bowl only unrated games.")
    return Forbidden("marked", detail)
