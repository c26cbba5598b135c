from allauth.core.internal.cryptokit import normalize_user_code
from allauth.mfa.models import Authenticator
from django.db import transaction
from django.utils.translation import gettext as _

from games.core.errors import Conflict
from games.players.models import Player
from games.players.sessions import end_sessions

# While a code is good, so at some time are the two before it and the two after it.
USED_CODES_KEPT = 5


def has_second_factor(player: Player) -> bool:
    return bool(Authenticator.objects.filter(user=player, type=Authenticator.Type.TOTP).exists())


def app_of(player: Player) -> Authenticator:
    return Authenticator.objects.get(user=player, type=Authenticator.Type.TOTP)


@transaction.atomic
def use_up_code(app: Authenticator, typed: str) -> bool:
    """Return False if the app's code was used before. allauth notes that in the cache, which can be lost."""
    locked = Authenticator.objects.select_for_update().get(pk=app.pk)
    code, used = normalize_user_code(typed), locked.data.get("used_codes", [])
    if code in used:
        return False
    locked.data["used_codes"] = [*used, code][-USED_CODES_KEPT:]
    locked.save(update_fields=["data"])
    return True


@transaction.atomic
def reset_second_factor(player: Player) -> None:
    """Let a player in by their password alone. They are signed out, since a lost phone may be signed in."""
    if not has_second_factor(player):
        detail = _("%(name)s has not turned on two-step sign-in.") % {"name": player}
        raise Conflict("no_second_factor", detail)
    Authenticator.objects.filter(user=player).delete()
    end_sessions(player)
