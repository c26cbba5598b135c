"""The mail that allauth sends, to confirm an address or to reset a password, and what to say if it fails."""

import logging
from contextlib import closing
from typing import Any

from allauth.account import forms as allauth_forms
from allauth.core import ratelimit
from allauth.core.exceptions import ImmediateHttpResponse
from django.conf import settings
from django.contrib import messages
from django.contrib.sites.shortcuts import get_current_site
from django.core.mail import get_connection
from django.http import HttpRequest
from django.shortcuts import render
from django.utils.translation import gettext as _

from games.notifications.mail import smtp
from games.players.adapter import AccountAdapter

logger = logging.getLogger(__name__)

CONFIRMATION_SENT = "account/messages/email_confirmation_sent.txt"
CONFIRMATION_NOT_SENT = "account/messages/email_confirmation_not_sent.txt"


class MailingAccountAdapter(AccountAdapter):
    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        """Send, and keep a failure for `add_message`. An error page would hide or reveal an account."""
        if not settings.MAIL_ENABLED:
            return
        defaults = {"request": self.request, "email": email, "current_site": get_current_site(self.request)}
        message = self.render_mail(template_prefix, email, defaults | context)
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


class ResetPasswordForm(allauth_forms.ResetPasswordForm):  # type: ignore[misc]
    def save(self, request: HttpRequest, **kwargs: Any) -> Any:
        """Try the server for every address alike, so that a failure does not say who has an account."""
        try:
            if settings.MAIL_ENABLED:
                smtp.check_server()
        except smtp.NotSent as failure:
            logger.error("The mail server takes no mail from this site: %s", failure)
            detail = _(
                "The site cannot send mail just now. Try again later, or ask an admin for a reset link."
            )
            self.add_error(None, detail)
            page = render(request, "account/password_reset.html", {"form": self})
            raise ImmediateHttpResponse(page) from failure
        return super().save(request, **kwargs)
