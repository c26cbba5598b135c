from typing import Any

from allauth.account import forms as allauth_forms
from allauth.account.utils import passthrough_next_redirect_url
from django import forms
from django.contrib import messages
from django.contrib.auth import REDIRECT_FIELD_NAME
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from games.players.models import Player, Token
from games.players.names import MAX_NAME_LENGTH


class SignupForm(allauth_forms.SignupForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].help_text = _("It goes on your card, where everybody can see it.")
        self.fields["password1"].help_text = _("Eight characters or more, and hard to guess.")
        if "email" in self.fields:
            self.fields["email"].help_text = _("For a forgotten password, and for the notices that you want.")

    def try_save(self, request: HttpRequest) -> tuple[Player | None, HttpResponse | None]:
        try:
            player, response = super().try_save(request)
        except IntegrityError:
            # Hashing the password leaves time for a doubled click to pass the name check twice.
            messages.info(request, _("That name has just been taken. If it was you, sign in."))
            sign_in = passthrough_next_redirect_url(request, reverse("account_login"), REDIRECT_FIELD_NAME)
            return None, HttpResponseRedirect(sign_in)
        return player, response


class TokenForm(forms.Form):
    name = Token._meta.get_field("name").formfield(label=_("What is it for?"))


class PlayerNameForm(forms.Form):
    name = forms.CharField(label=_("Player's name"), max_length=MAX_NAME_LENGTH)
