import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.conf import settings
from django.http import HttpRequest

from games.players.actions import admit
from games.players.invitations import held_code
from games.players.models import NAME_IS_TAKEN, Invitation, Player

logger = logging.getLogger(__name__)


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {"username_taken": NAME_IS_TAKEN}

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return not settings.INVITE_ONLY or Invitation.objects.good(held_code(request)).exists()

    def save_user(self, request: HttpRequest, user: Player, form: Any, commit: bool = True) -> Player:
        # The slow hashing of the password is done here, before anything is locked.
        super().save_user(request, user, form, commit=commit and not settings.INVITE_ONLY)
        if commit and settings.INVITE_ONLY:
            admit(user, held_code(request))
        return user

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        if not settings.MAIL_IS_SET:
            return
        try:
            super().send_mail(template_prefix, email, context)
        except OSError:
            # By now a new account exists, and an error page would tell its owner that it does not.
            logger.exception("The mail server did not take a message (%s).", template_prefix)
