from allauth.mfa.models import Authenticator
from django.db import transaction
from django.utils.translation import gettext as _

from games.core.errors import Conflict
from games.players.models import Player
from games.players.rate_limits import code_limits_for
from games.players.sessions import end_sessions


def has_second_factor(player: Player) -> bool:
    return bool(Authenticator.objects.filter(user=player, type=Authenticator.Type.TOTP).exists())


@transaction.atomic
def reset_second_factor(player: Player) -> None:
    """Let a player in by their password alone. They are signed out, since a lost phone may be signed in."""
    if not has_second_factor(player):
        detail = _("%(name)s has not turned on two-step sign-in.") % {"name": player}
        raise Conflict("no_second_factor", detail)
    Authenticator.objects.filter(user=player).delete()
    end_sessions(player)
    for limit in code_limits_for(player):
        limit.restore()
