"""Every change to a player, token or invitation. Sign-up, passwords and addresses are allauth's."""

from allauth.account.forms import default_token_generator
from allauth.account.models import EmailAddress
from allauth.account.utils import user_pk_to_url_str
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import F
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.core.errors import Conflict, Forbidden, Invalid, NotFound
from games.players.guests import check_signed_up
from games.players.lock import lock_player
from games.players.models import Invitation, Player
from games.players.signals import player_reinstated, player_suspended
from games.players.tokens import issue_token

MAX_TOKENS = 20


@transaction.atomic
def add_player(name: str) -> tuple[Player, str]:
    """Make a player who has no password, and return them with an API token."""
    player = Player(username=name)
    player.set_unusable_password()
    try:
        player.full_clean()
    except ValidationError as error:
        raise Invalid("bad_name", error.messages[0], field="name") from error
    player.save()
    return player, make_token(player, "add_player")


def issue_invitation(invitation: Invitation) -> None:
    try:
        invitation.full_clean()
    except ValidationError as error:
        field, problems = next(iter(error.message_dict.items()))
        raise Invalid("bad_invitation", f"{field}: {problems[0]}", field=field) from error
    invitation.save()


@transaction.atomic
def save_invited_player(newcomer: Player, code: str) -> None:
    """Save a new player in one of an invitation's places. Of two who want the last, one is refused."""
    if not Invitation.objects.usable(code).update(places=F("places") - 1):
        raise lapsed_invitation()
    newcomer.save()


def lapsed_invitation() -> Forbidden:
    return Forbidden(
        "lapsed_invitation", _("This invitation is used up or has expired. Ask the club for another.")
    )


def remember_time_zone(player: Player, name: str) -> None:
    player.time_zone = name
    Player.objects.filter(pk=player.pk, deleted_at=None).update(time_zone=name)


def check_has_account(player: Player) -> None:
    if player.is_guest:
        raise Conflict("guest", _("%(name)s is a guest, and must sign up first.") % {"name": player})


def make_admin(player: Player) -> None:
    check_has_account(player)
    player.is_staff = player.is_superuser = True
    player.save(update_fields=["is_staff", "is_superuser"])


def suspend(player: Player, *, by: Player) -> None:
    """Shut a player out: their password, sessions and tokens stop working until they are reinstated."""
    if player == by:
        raise Invalid("own_account", _("You cannot suspend yourself."))
    player.is_active = False
    player.save(update_fields=["is_active"])
    player_suspended.send(Player, player=player)


def anonymize(player: Player) -> None:
    """Blank the player's row, so that it says nothing of the person and nobody can sign in to it."""
    now = timezone.now()
    blank = Player(pk=player.pk, username=anonymous_name(player), is_active=False, deleted_at=now)
    blank.set_unusable_password()
    blank.save(force_update=True)


def anonymous_name(player: Player) -> str:
    # It has spaces, so nobody can have signed up under it.
    return f"Former bowler {player.pk}"


def reinstate(player: Player) -> None:
    if player.deleted_at:
        raise Conflict("deleted", _("%(name)s deleted their account.") % {"name": player})
    player.is_active = True
    player.save(update_fields=["is_active"])
    player_reinstated.send(Player, player=player)


def issue_reset_path(player: Player) -> str:
    """Return the path of a page that sets the player's password. It lapses once they use it or sign in."""
    check_has_account(player)
    if not player.is_active:
        raise Conflict("suspended", _("%(name)s is suspended. Reinstate them first.") % {"name": player})
    key = default_token_generator.make_token(player)
    return reverse("account_reset_password_from_key", args=[user_pk_to_url_str(player), key])


@transaction.atomic
def make_token(player: Player, name: str) -> str:
    check_signed_up(player)
    # The lock makes two requests at once count each other's token.
    locked = lock_player(player)
    if locked.password != player.password:
        raise Forbidden("password_changed", _("Your password has just been changed. Sign in again."))
    if locked.tokens.count() >= MAX_TOKENS:
        detail = _("You have %(most)d tokens, which is the limit. Revoke one first.") % {"most": MAX_TOKENS}
        raise Conflict("too_many_tokens", detail, field="name")
    return issue_token(locked, name)


def revoke_token(player: Player, token_id: int) -> None:
    revoked, _by_model = player.tokens.filter(pk=token_id).delete()
    if not revoked:
        raise NotFound("no_such_token", _("You have no such token. It may be revoked already."))


def revoke_all_tokens(player: Player) -> int:
    revoked, _by_model = player.tokens.all().delete()
    return revoked


def cancel_address_change(player: Player) -> list[str]:
    """Drop any new address that awaits its confirmation, and say which. Its link stops working."""
    pending = EmailAddress.objects.filter(user=player, verified=False).exclude(email__iexact=player.email)
    addresses = list(pending.values_list("email", flat=True))
    pending.delete()
    return addresses
