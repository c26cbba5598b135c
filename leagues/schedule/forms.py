from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from leagues.models import Week
from leagues.planning.matchups import Matchup

MAX_LANE = 999
DAY_PICKER = forms.DateInput({"type": "date"}, format="%Y-%m-%d")


class MoveWeekForm(forms.Form):
    day = forms.DateField(label=_("Date"), widget=DAY_PICKER)
    with_later = forms.BooleanField(label=_("Move the later weeks with it"), required=False, initial=True)


class PostponeForm(forms.Form):
    day = forms.DateField(label=_("To be bowled by the end of"), widget=DAY_PICKER)


class PairingsForm(forms.Form):
    """A row for each of a week's matches."""

    def __init__(self, week: Week, *args: Any) -> None:
        super().__init__(*args)
        pairings = list(week.pairings.select_related("home", "away"))
        teams = sorted((team.id, team.name) for each in pairings for team in (each.home, each.away) if team)
        self.rows = []
        for row, pairing in enumerate(pairings):
            fields = {
                f"home{row}": forms.TypedChoiceField(
                    label=_("Team"), choices=teams, coerce=int, initial=pairing.home_id
                ),
                f"away{row}": forms.TypedChoiceField(
                    label=_("Against"),
                    choices=[("", _("Bye")), *teams],
                    coerce=int,
                    empty_value=None,
                    required=False,
                    initial=pairing.away_id,
                ),
                f"lane{row}": forms.IntegerField(
                    label=_("Lane"),
                    min_value=1,
                    max_value=MAX_LANE,
                    initial=pairing.first_lane,
                    widget=forms.HiddenInput if week.league.is_online else None,
                ),
            }
            self.fields.update(fields)
            self.rows.append([self[name] for name in fields])

    def matches(self) -> list[Matchup]:
        return [Matchup(*(self.cleaned_data[field.name] for field in row)) for row in self.rows]
