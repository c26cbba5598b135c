from django import forms
from django.utils.translation import gettext_lazy as _

from games.core.lanes import lane_choices
from games.core.rulesets import RULESET_TITLES
from games.practice.drills import Drill
from physics import FULL_RACK, KITS


class DrillForm(forms.Form):
    """Chooses what to practise."""

    kit = forms.ChoiceField(
        label=_("Ball and pins"),
        choices={kit: RULESET_TITLES[kit] for kit in KITS},
        required=False,
        error_messages={"invalid_choice": _("There is no such game. Choose a ball and pins from the list.")},
    )
    lane = forms.ChoiceField(
        label=_("Lane"),
        choices=lane_choices,
        required=False,
        error_messages={"invalid_choice": _("There is no such lane. Choose one from the list.")},
    )
    pins = forms.TypedMultipleChoiceField(
        choices={pin: pin for pin in FULL_RACK.standing},
        coerce=int,
        error_messages={
            "required": _("Stand at least one pin: tick the pins that you want to practise."),
            "invalid_choice": _("The pins are numbered from 1 to 10."),
        },
    )

    def drill(self, default: Drill) -> Drill:
        """Return the chosen drill. The default's kit, lane or pins replace any that is missing or invalid."""
        self.full_clean()
        chosen = {name: value for name, value in self.cleaned_data.items() if value}
        return Drill.of(**{**default.as_json(), **chosen})


class RollForm(forms.Form):
    """Names one ball of a finished game."""

    table = forms.SlugField()
    number = forms.IntegerField()
