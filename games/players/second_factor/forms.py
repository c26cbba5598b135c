from typing import Any

from allauth.core import context
from allauth.mfa.adapter import get_adapter
from allauth.mfa.base import forms as base_forms
from allauth.mfa.models import Authenticator
from allauth.mfa.totp import forms as totp_forms
from django import forms
from django.contrib import messages
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.players.rate_limits import code_limits_for
from games.players.second_factor.actions import app_of, use_up_code

# The session holds the key that is on offer, until the player turns it on.
OFFERED_KEY = "second_factor_key"


def code_field() -> forms.CharField:
    attributes = {"autocomplete": "one-time-code", "inputmode": "numeric"}
    return forms.CharField(label=_("Code"), widget=forms.TextInput(attributes))


class TurnOnForm(totp_forms.ActivateTOTPForm):  # type: ignore[misc]
    secret: str

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["code"] = code_field()
        # On a phone, the field and its error are below the first screen.
        self.fields["code"].widget.attrs["autofocus"] = self.is_bound
        # allauth offers a new key each time, and a phone may reload the page on the way back from the app.
        self.secret = context.request.session.setdefault(OFFERED_KEY, self.secret)

    @property
    def key_in_fours(self) -> str:
        return " ".join(self.secret[start : start + 4] for start in range(0, len(self.secret), 4))


class CodeForm(base_forms.AuthenticateForm):  # type: ignore[misc]
    """Takes the app's code or a recovery code. allauth's limit on guesses is `login_failed`, which is off."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["code"] = code_field()
        self.fields["code"].widget.attrs["autofocus"] = True

    def clean_code(self) -> str:
        app = app_of(self.user)
        # Each guess is counted before it is checked, or every guess of a burst would be answered.
        brief, daily = code_limits_for(app.pk)
        if not (brief_slot := brief.take_slot()):
            raise forms.ValidationError(_("Too many wrong codes. Wait five minutes, and try again."))
        if not (daily_slot := daily.take_slot()):
            brief.give_back(brief_slot)
            raise forms.ValidationError(_("Too many wrong codes today. Try tomorrow, or ask an admin."))
        code: str = super().clean_code()
        if self.authenticator == app and not use_up_code(app, code):
            raise get_adapter().validation_error("incorrect_code")
        brief.give_back(brief_slot)
        daily.give_back(daily_slot)
        return code

    def save(self) -> None:
        super().save()
        if self.authenticator.type == Authenticator.Type.RECOVERY_CODES:
            self.authenticator.refresh_from_db()
            left = len(self.authenticator.wrap().get_unused_codes())
            advice = ngettext(
                "You have %d recovery code left. You can make new ones from your account page.",
                "You have %d recovery codes left. You can make new ones from your account page.",
                left,
            )
            messages.info(context.request, advice % left)
