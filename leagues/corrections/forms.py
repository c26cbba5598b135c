from django import forms
from django.utils.translation import gettext_lazy as _

from leagues.corrections.actions import MAX_REASON_LENGTH


class ReasonForm(forms.Form):
    """The base of the forms for a change that needs a reason."""

    reason = forms.CharField(
        label=_("Reason"), max_length=MAX_REASON_LENGTH, help_text=_("The whole league can read it.")
    )
