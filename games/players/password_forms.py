"""allauth's forms for a forgotten or a new password, with what this site adds to them."""

import logging
from typing import Any

from allauth.account import forms as allauth_forms
from allauth.core import context
from allauth.core.exceptions import ImmediateHttpResponse
from django import forms
from django.conf import settings
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.notifications.mail import smtp
from games.players import actions
from games.players.models import Player
from games.players.rate_limits import password_limit_for_name

logger = logging.getLogger(__name__)


class ResetPasswordForm(allauth_forms.ResetPasswordForm):  # type: ignore[misc]
    def save(self, request: HttpRequest, **kwargs: Any) -> Any:
        """Tries the server for every address alike, so that a failure does not say who has an account."""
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


class NewPasswordMixin(forms.Form):
    """Whoever knew the old password may have left themselves other ways in, so those close with it."""

    user: Player

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # A link that has lapsed gives a form with no user.
        if self.user and (names := [token.name for token in self.user.tokens.all()]):
            help_text = _("Leave this off if somebody else may have got in. Your tokens are for: %s.")
            self.fields["keep_tokens"] = forms.BooleanField(
                label=_("Keep my API tokens working"), help_text=help_text % ", ".join(names), required=False
            )

    @transaction.atomic
    def save(self) -> None:
        super().save()  # type: ignore[misc]
        password_limit_for_name(self.user.username).restore()
        if not self.cleaned_data.get("keep_tokens") and (count := actions.revoke_all_tokens(self.user)):
            revoked = ngettext("%d API token is revoked.", "%d API tokens are revoked.", count)
            messages.info(context.request, revoked % count)
        for address in actions.cancel_address_change(self.user):
            cancelled = _("The unconfirmed change of your address to %s is cancelled.")
            messages.info(context.request, cancelled % address)


class ResetPasswordKeyForm(NewPasswordMixin, allauth_forms.ResetPasswordKeyForm):  # type: ignore[misc]
    pass


class ChangePasswordForm(NewPasswordMixin, allauth_forms.ChangePasswordForm):  # type: ignore[misc]
    pass


class SetPasswordForm(NewPasswordMixin, allauth_forms.SetPasswordForm):  # type: ignore[misc]
    pass
