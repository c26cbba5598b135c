from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.players.models import Player
from games.ratings.models import MAX_NOTE_LENGTH, ReportReason


class ReportForm(forms.Form):
    """Asks which of these players to report, unless there is only one, and why."""

    name = forms.ChoiceField(label=_("Who?"), widget=forms.RadioSelect)
    reason = forms.TypedChoiceField(
        label=_("What is wrong?"), choices=ReportReason, coerce=ReportReason, widget=forms.RadioSelect
    )
    note = forms.CharField(
        label=_("What did you see?"),
        help_text=_("Up to %d characters.") % MAX_NOTE_LENGTH,
        required=False,
        # `report_player` checks the length. Django would count a line break twice, and the browser once.
        widget=forms.Textarea({"rows": 3, "maxlength": MAX_NOTE_LENGTH}),
    )

    def __init__(self, data: Any, players: list[Player]) -> None:
        super().__init__(data)
        self.players = {player.username: player for player in players}
        name = self.fields["name"]
        assert isinstance(name, forms.ChoiceField)
        name.choices = [(username, username) for username in self.players]
        if len(players) == 1:
            name.initial, name.widget = players[0].username, forms.HiddenInput()
