from collections.abc import Iterable
from decimal import Decimal
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator
from django.utils.translation import gettext_lazy as _

from leagues.core.forms import choice_of
from leagues.models import Bowler, Team
from leagues.rosters.actions.bowlers import MAX_BOWLERS

MAX_NAME_LENGTH = 80


class NameField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=MAX_NAME_LENGTH, **options)

    def to_python(self, value: Any) -> str:
        return " ".join((super().to_python(value) or "").split())


class NamesField(forms.CharField):
    widget = forms.Textarea({"rows": 4})

    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=MAX_BOWLERS * MAX_NAME_LENGTH, help_text=_("A name a line."), **options)

    def clean(self, value: Any) -> list[str]:
        return [NameField().clean(line) for line in super().clean(value).splitlines() if line.strip()]


class NewTeamForm(forms.Form):
    name = NameField(label=_("Team name"))
    bowlers = NamesField(label=_("Its bowlers"), required=False)


class NewBowlersForm(forms.Form):
    names = NamesField(label=_("Names"))

    def __init__(self, posted: Any, teams: Iterable[Team]) -> None:
        super().__init__(posted)
        if teams:
            self.fields["team"] = choice_of(teams, _("Team"), _("None: substitutes"))


class JoinForm(forms.Form):
    name = NameField(label=_("Your name on the sheet"))

    def __init__(self, posted: Any, name: str, teams: list[Team]) -> None:
        super().__init__(posted, initial={"name": name})
        if teams or (posted and posted.get("team")):
            self.fields["team"] = choice_of(teams, _("Team"), _("Let the organizer place me"))


class TeamForm(forms.Form):
    name = NameField(label=_("Team name"))
    points_so_far = forms.DecimalField(
        label=_("Points so far"),
        min_value=0,
        max_value=9999,
        decimal_places=1,
        step_size=Decimal("0.5"),
        help_text=_("Won before the league moved here."),
    )

    def __init__(self, posted: Any, team: Team) -> None:
        super().__init__(posted, initial=forms.model_to_dict(team))
        roster = [spot.bowler for spot in team.spots.filter(until_week=None).select_related("bowler")]
        self.fields["captain"] = choice_of(roster, _("Captain"), _("Nobody"))


class BowlerForm(forms.Form):
    name = NameField(label=_("Name"))
    entering_average = forms.IntegerField(label=_("Entering average"), min_value=0, required=False)
    pins_so_far = forms.IntegerField(
        label=_("Pins so far"), min_value=0, help_text=_("Bowled before the league moved here.")
    )
    games_so_far = forms.IntegerField(label=_("Games so far"), min_value=0, max_value=999)

    def __init__(self, posted: Any, most: int, **options: Any) -> None:
        super().__init__(posted, **options)
        self.most = most
        self.fields["entering_average"].validators.append(MaxValueValidator(most))

    def clean(self) -> None:
        pins, games = self.cleaned_data.get("pins_so_far"), self.cleaned_data.get("games_so_far")
        if pins is not None and games is not None and pins > games * self.most:
            self.add_error("pins_so_far", _("That is more than those games can score."))


class MoveBowlerForm(forms.Form):
    def __init__(self, posted: Any, teams: Iterable[Team], team_id: int | None, weeks: range) -> None:
        super().__init__(posted, initial={"team": team_id, "from_week": weeks[0]})
        self.fields["team"] = choice_of(teams, _("Team"), _("None: a substitute"))
        self.fields["from_week"] = forms.IntegerField(label=_("From week"), min_value=1, max_value=weeks[-1])


class MergeForm(forms.Form):
    def __init__(self, posted: Any, others: Iterable[Bowler]) -> None:
        super().__init__(posted)
        self.fields["double"] = choice_of(others, _("Their other entry"), _("Choose one"), required=True)
