"""The fields that start and edit a visit. They are only drawn: a script sends their values."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.core.forms import BrowserDateInput
from games.core.rulesets import RULESET_TITLES
from games.scorebook import limits
from games.scorebook.models import Visit, VisitBowler

DATE_INPUT = BrowserDateInput({"min": limits.FIRST_DATE, "max": limits.LAST_DATE})


class StartForm(forms.Form):
    ruleset = forms.ChoiceField(label=_("Game"), choices=RULESET_TITLES)
    kind = forms.ChoiceField(label=_("Kind"), choices=Visit.Kind)
    date = forms.DateField(label=_("Date"), widget=DATE_INPUT)
    alley = forms.CharField(label=_("Alley"), max_length=limits.MAX_DETAIL_LENGTH, required=False)
    league = forms.CharField(
        label=_("League or tournament"), max_length=limits.MAX_DETAIL_LENGTH, required=False
    )
    ball = forms.CharField(label=_("Ball"), max_length=limits.MAX_DETAIL_LENGTH, required=False)


class DetailsForm(StartForm):
    """Edits a visit. Its alley, league and ball suggest what was typed on earlier visits."""

    league = forms.CharField(label=_("League"), max_length=limits.MAX_DETAIL_LENGTH, required=False)
    notes = forms.CharField(
        label=_("Notes"),
        help_text=_("Only you can see these."),
        max_length=limits.MAX_NOTES_LENGTH,
        required=False,
        widget=forms.Textarea({"rows": 2}),
    )
    ruleset = forms.ChoiceField(
        label=_("Game"), choices=RULESET_TITLES, help_text=_("Fixed once there is a score.")
    )
    frames_a_turn = forms.ChoiceField(
        label=_("Frames a turn"),
        help_text=_("Candlepin often goes two boxes a turn."),
        choices=[(count, count) for count in range(1, limits.MAX_FRAMES_A_TURN + 1)],
        widget=forms.Select({"data-number": True}),
    )

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        for name in "alley", "league", "ball":
            self.fields[name].widget.attrs["list"] = f"earlier-{name}"


class NewBowlerForm(forms.Form):
    name = forms.CharField(label=_("New bowler"), max_length=limits.MAX_NAME_LENGTH)


class BowlerForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=limits.MAX_NAME_LENGTH)
    is_me = forms.BooleanField(
        label=_("This is me"), help_text=_("Your figures count this bowler's games."), required=False
    )
    status = forms.ChoiceField(label=_("Status"), choices=VisitBowler.Status.choices)
    in_game = forms.BooleanField(label=_("Bowls in this game"), required=False)
    handicap = forms.IntegerField(
        label=_("Handicap"),
        help_text=_("Pins added to each game."),
        min_value=0,
        max_value=limits.MAX_HANDICAP,
        required=False,
    )
    team = forms.IntegerField(
        label=_("Team"),
        help_text=_("A number, such as 1 or 2."),
        min_value=1,
        max_value=limits.MAX_TEAM,
        required=False,
    )
