from typing import Any

from django import forms

from games.core.errors import Invalid
from games.practice.drills import Drill
from physics import FULL_RACK


class DrillForm(forms.Form):
    kit = forms.CharField(required=False)
    lane = forms.CharField(required=False)
    pins = forms.TypedMultipleChoiceField(choices=[(pin, pin) for pin in FULL_RACK.standing], coerce=int)

    def drill(self, usual: Drill) -> tuple[Drill, str | None]:
        """The drill, and what was wrong. A choice that cannot be used gives way to the usual one, alone."""
        self.full_clean()
        fallbacks = {"kit": usual.kit.name, "lane": usual.lane, "pins": usual.pins}
        chosen: dict[str, Any] = {name: self.cleaned_data.get(name) or fallbacks[name] for name in fallbacks}
        chosen["pins"], fault = self.cleaned_data.get("pins", ()), None
        while True:
            try:
                return Drill.of(**chosen), fault
            except Invalid as refusal:
                chosen[str(refusal.field)], fault = fallbacks[str(refusal.field)], fault or refusal.detail


class RollForm(forms.Form):
    """Names one ball of a finished game."""

    table = forms.SlugField()
    number = forms.IntegerField()
