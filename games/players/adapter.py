import logging
from contextlib import closing
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core import ratelimit
from django.conf import settings
from django.contrib import messages
from django.contrib.sites.shortcuts import get_current_site
from django.core.mail import get_connection
from django.http import HttpRequest

from games.notifications.mail import smtp
from games.players.actions import save_invited_player
from games.players.invitations import held_code
from games.players.models import NAME_IS_TAKEN, Invitation, Player
from games.players.rate_limits import password_limit_for_address, password_limit_for_name

logger = logging.getLogger(__name__)

CONFIRMATION_SENT = "account/messages/email_confirmation_sent.txt"
CONFIRMATION_NOT_SENT = "account/messages/email_confirmation_not_sent.txt"


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {"username_taken": NAME_IS_TAKEN}

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return not settings.INVITE_ONLY or Invitation.objects.good(held_code(request)).exists()

    def save_user(self, request: HttpRequest, user: Player, form: Any, commit: bool = True) -> Player:
        # The slow hashing of the password is done here, before anything is locked.
        super().save_user(request, user, form, commit=commit and not settings.INVITE_ONLY)
        if commit and settings.INVITE_ONLY:
            save_invited_player(user, held_code(request))
        return user

    def authenticate(self, request: HttpRequest, **credentials: Any) -> Player | None:
        allowances = (
            password_limit_for_name(credentials.get("username", "")),
            password_limit_for_address(request),
        )
        if not any(allowance.is_used_up() for allowance in allowances):
            player: Player | None = super().authenticate(request, **credentials)
            # Asked again after the slow hashing, or every guess of a burst would be answered.
            in_time = not any(allowance.is_used_up() for allowance in allowances)
            if in_time and (player or all(allowance.use_one() for allowance in allowances)):
                return player
        raise self.validation_error("too_many_login_attempts")

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        """Keeps a failure for `add_message`. An error page would hide a new account, or reveal an old one."""
        if not settings.MAIL_ENABLED:
            return
        message = self.render_mail(
            template_prefix,
            email,
            {"request": self.request, "email": email, "current_site": get_current_site(self.request)}
            | context,
        )
        try:
            with closing(get_connection()) as connection:
                smtp.send(message, connection)
        except smtp.NotSent as failure:
            # Not its whole path, which the log would take for a secret link.
            purpose = template_prefix.rpartition("/")[2]
            logger.error("The mail server did not take a message (%s): %s", purpose, failure)
            self.request.mail_failure = failure

    def add_message(
        self,
        request: HttpRequest,
        level: int,
        message_template: str | None = None,
        message_context: dict[str, Any] | None = None,
        *args: Any,
        **kwargs: Any,
    ) -> None:
        failure = getattr(self.request, "mail_failure", None)
        if failure and message_context and message_template == CONFIRMATION_SENT:
            # allauth would otherwise ignore "Send again" for three minutes.
            ratelimit.clear(request, action="confirm_email", key=message_context["email"].lower())
            level, message_template = messages.ERROR, CONFIRMATION_NOT_SENT
            message_context = message_context | {"is_rejected": isinstance(failure, smtp.Rejected)}
        super().add_message(request, level, message_template, message_context, *args, **kwargs)
