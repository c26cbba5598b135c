from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.core.edit_form import EditForm
from games.core.rulesets import WAY_TITLES
from games.players.models import HAND_CHOICES, Player, SpeedUnit, Theme
from leagues.tournaments.tour.career import Career

# A field that is left out changes nothing, so the plain ball needs a value of its own.
PLAIN_BALL = "plain"


class PreferencesForm(EditForm):
    """The top of the Settings page. Each field is named after a player's own."""

    hand = forms.ChoiceField(
        label=_("Bowling hand"),
        help_text=_("For new games. With the left hand, the lane is the mirror image."),
        choices=HAND_CHOICES,
        required=False,
    )
    by_hand = forms.NullBooleanField(
        label=_("Way to bowl"),
        help_text=_("Unless you choose, a touch screen starts by hand, and anything else by sliders."),
        widget=forms.Select(choices=[("", _("To suit the device")), *WAY_TITLES.items()]),
        required=False,
    )
    speed_unit = forms.ChoiceField(label=_("Show speed in"), choices=SpeedUnit.choices, required=False)
    ball_look = forms.ChoiceField(
        label=_("Your ball"), help_text=_("Win more on the tour. Every ball rolls the same."), required=False
    )
    theme = forms.ChoiceField(label=_("Theme"), choices=Theme.choices)
    sound = forms.BooleanField(label=_("Sound"), required=False)

    def __init__(self, player: Player, posted: Any = None) -> None:
        super().__init__(posted, initial={name: getattr(player, name) for name in self.base_fields})
        looks = {look.name: look.title for look in Career.of(player).looks}
        if looks or player.ball_look:
            self.initial["ball_look"] = player.ball_look or PLAIN_BALL
            self.fields["ball_look"].choices = {PLAIN_BALL: _("Plain"), **looks}  # type: ignore[attr-defined]
        else:
            del self.fields["ball_look"]

    def changes(self) -> dict[str, Any]:
        """Return what to save. A hand, unit or ball that was left out stays as it is."""
        changes = {name: value for name, value in self.cleaned_data.items() if value != ""}
        return changes | {"ball_look": ""} if changes.get("ball_look") == PLAIN_BALL else changes
