from django import forms

from games.learning.drills import Drill
from physics import FULL_RACK


class DrillForm(forms.Form):
    kit = forms.CharField(required=False)
    lane = forms.CharField(required=False)
    pins = forms.TypedMultipleChoiceField(choices=[(pin, pin) for pin in FULL_RACK.standing], coerce=int)

    def drill(self, usual: Drill) -> Drill:
        """Raises a Refusal that says what is wrong. The kit and the lane may be left out."""
        self.full_clean()
        asked = self.cleaned_data
        return Drill.of(
            asked.get("kit") or usual.kit.name, asked.get("lane") or usual.lane, asked.get("pins", ())
        )
