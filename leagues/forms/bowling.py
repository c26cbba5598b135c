from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from leagues.actions.corrections import LONGEST_REASON
from leagues.actions.reopening import describe
from leagues.models import Game


class PlaceForm(forms.Form):
    team = forms.IntegerField(required=False)


class ReopenGameForm(forms.Form):
    game = forms.Field()
    reason = forms.CharField(
        label=_("Reason"), max_length=LONGEST_REASON, help_text=_("The whole league can read it.")
    )

    def __init__(self, games: QuerySet[Game], *args: Any) -> None:
        super().__init__(*args)
        choices = [("", _("Choose a game")), *((game.pk, describe(game)) for game in games)]
        self.fields["game"] = forms.TypedChoiceField(label=_("Game"), coerce=int, choices=choices)
