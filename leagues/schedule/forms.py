import re
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.core.forms import BrowserDateInput
from leagues.core.forms import choice_of
from leagues.models import League, Week
from leagues.planning.matchups import Matchup
from leagues.schedule.actions.numbering import MAX_TEAM_NUMBER

MAX_LANE = 999


class WeekListField(forms.CharField):
    """Week numbers, typed as "4, 8, 12" and cleaned to a sorted list."""

    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, max_length=300, **options)

    def prepare_value(self, value: Any) -> Any:
        return ", ".join(map(str, value)) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[int]:
        words = re.findall(r"[^\s,;]+", super().clean(value))
        if not all(word.isdecimal() and int(word) for word in words):
            raise forms.ValidationError(_("Enter week numbers with commas between them."), code="invalid")
        return sorted(set(map(int, words)))


class MoveWeekForm(forms.Form):
    day = forms.DateField(label=_("Date"), widget=BrowserDateInput)
    with_later = forms.BooleanField(label=_("Move the later weeks with it"), required=False, initial=True)


class PostponeForm(forms.Form):
    day = forms.DateField(label=_("To be bowled by the end of"), widget=BrowserDateInput)


class TeamNumbersForm(forms.Form):
    """A number for each of a league's teams, all at once so that two can swap."""

    def __init__(self, league: League, *args: Any) -> None:
        super().__init__(*args)
        self.teams = {f"team{team.id}": team for team in league.teams.all()}
        for name, team in self.teams.items():
            self.fields[name] = forms.IntegerField(
                label=team.name, initial=team.number, min_value=1, max_value=MAX_TEAM_NUMBER
            )

    def numbers(self) -> dict[int, int]:
        return {team.id: self.cleaned_data[name] for name, team in self.teams.items()}


class PairingsForm(forms.Form):
    """The teams and the lane of each of a week's matches, a row for each match."""

    def __init__(self, week: Week, *args: Any) -> None:
        super().__init__(*args)
        self.pairings = list(week.pairings.select_related("home", "away"))
        sides = (team for each in self.pairings for team in (each.home, each.away) if team)
        teams = sorted(sides, key=lambda team: team.id)
        widget = forms.HiddenInput if week.league.is_online else None
        lane = forms.IntegerField(label=_("Lane"), min_value=1, max_value=MAX_LANE, widget=widget)
        self.rows = []
        for row, pairing in enumerate(self.pairings):
            fields = {
                f"home{row}": choice_of(teams, _("Team")),
                f"away{row}": choice_of(teams, _("Against"), _("Bye"), required=False),
                f"lane{row}": lane,
            }
            self.fields.update(fields)
            values = pairing.home_id, pairing.away_id, pairing.first_lane
            self.initial.update(zip(fields, values, strict=True))
            self.rows.append([self[name] for name in fields])

    def matches(self) -> list[Matchup]:
        return [Matchup(*(self.cleaned_data[field.name] for field in row)) for row in self.rows]
