from collections.abc import Iterator
from datetime import date
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.utils import timezone
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from games.core.rulesets import RULESET_TITLES
from leagues.core.presets import ONLINE_LANES, Preset
from leagues.models import League, Venue

MAX_YEARS_AWAY = 2
# What has no upper bound here is held to the most that the league's game can score, when it is saved.
BOUNDS = {
    "team_size": (1, 8),
    "games_a_series": (1, 6),
    "planned_weeks": (1, 52),
    "parts": (1, 4),
    "position_round_every": (2, 52),
    "playoff_teams": (0, 16),
    "handicap_percent": (0, 100),
    "handicap_basis": (1, None),
    "handicap_cap": (0, None),
    "games_to_establish": (1, 60),
    "stated_average": (0, None),
    "most_drop": (0, None),
    "absentee_penalty": (0, 100),
    "vacancy_score": (0, None),
    "points_a_game": (0, 20),
    "points_for_pins": (0, 20),
    "points_a_duel": (0, 20),
    "legal_lineup": (1, 8),
    "earning_margin": (0, 100),
}
HELP = {
    "team_size": _("1 for singles."),
    "position_round_every": _("Blank for none."),
    "playoff_teams": _("0 for none. The winners of a split season always meet."),
    "handicap_percent": _("0 for scratch."),
    "handicap_basis": _("Keep it above your best bowler's average."),
    "handicap_cap": _("Blank for no limit."),
    "stated_average": _("Blank takes it from their first week."),
    "most_drop": _("Blank for no limit."),
}


@cache
def time_zones() -> list[tuple[str, str]]:
    return [(zone, zone.replace("_", " ")) for zone in sorted(available_timezones() - {"localtime"})]


class FirstWeekField(forms.DateField):
    widget = forms.DateInput({"type": "date"}, format="%Y-%m-%d")

    def validate(self, value: date) -> None:
        super().validate(value)
        if abs(value.year - timezone.now().year) > MAX_YEARS_AWAY:
            raise forms.ValidationError(_("Check the year."), code="far_off")


def rule_field(name: str) -> forms.Field:
    """The league's column of that name, held to what makes sense on a lane."""
    column: Any = League._meta.get_field(name)
    options: dict[str, Any] = {"help_text": HELP[name]} if name in HELP else {}
    if name in BOUNDS:
        options["min_value"], options["max_value"] = BOUNDS[name]
    field: forms.Field = column.formfield(**options)
    return field


class RulesForm(forms.Form):
    """Draws its fields in titled groups."""

    GROUPS: dict[str | Promise, tuple[str, ...]]

    starts_on = FirstWeekField(label=_("First week"))
    time_zone = forms.ChoiceField(label=_("Time zone"), choices=time_zones, initial="UTC")
    ruleset = forms.ChoiceField(label=_("Game"), choices=RULESET_TITLES)
    lane = forms.ChoiceField(
        label=_("Lane"),
        choices=[(lane, lane.capitalize()) for lane in ONLINE_LANES],
        help_text=_("House forgives a miss. Sport does not."),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        names = [name for group in self.GROUPS.values() for name in group]
        self.fields |= {name: rule_field(name) for name in names if name not in self.fields}

    def groups(self) -> Iterator[tuple[str | Promise, list[forms.BoundField]]]:
        for title, names in self.GROUPS.items():
            yield title, [self[name] for name in names if name in self.fields]


class NewLeagueForm(RulesForm):
    GROUPS = {
        _("League"): ("name", "venue", "ruleset", "preset", "lane"),
        _("Season"): ("planned_weeks", "starts_on", "time_zone"),
        _("Matches"): ("team_size", "games_a_series", "handicap_percent", "points_a_game", "points_for_pins"),
    }

    venue = forms.ChoiceField(label=_("Where it bowls"), choices=Venue.choices)
    preset = forms.ChoiceField(label=_("Kind of league"), choices=Preset.choices, required=False)

    def league_fields(self) -> dict[str, Any]:
        """A preset only fills in the form, so what is saved is what the founder saw."""
        unused = {"preset"} if self.cleaned_data["venue"] == Venue.ONLINE else {"preset", "lane"}
        return {name: value for name, value in self.cleaned_data.items() if name not in unused}


class SettingsForm(RulesForm):
    GROUPS = {
        _("League"): ("name", "ruleset", "lane", "team_size", "games_a_series"),
        _("Season"): (
            "planned_weeks",
            "starts_on",
            "time_zone",
            "parts",
            "position_round_every",
            "playoff_teams",
        ),
        _("Handicap"): (
            "handicap_percent",
            "handicap_basis",
            "handicap_cap",
            "games_to_establish",
            "stated_average",
            "most_drop",
        ),
        _("Points"): ("points_a_game", "points_for_pins", "points_a_duel"),
        _("Missing bowlers"): ("absentee_penalty", "vacancy_score", "legal_lineup", "earning_margin"),
        _("Who sees it"): ("takes_requests", "is_public", "shortens_names"),
    }

    def __init__(self, posted: Any, league: League) -> None:
        super().__init__(posted, initial=forms.model_to_dict(league, exclude=["organizers"]))
        if not league.is_online:
            del self.fields["lane"]


class SeasonForm(forms.Form):
    starts_on = FirstWeekField(label=_("First week"))


class OrganizerForm(forms.Form):
    username = forms.CharField(label=_("Name of their account"), max_length=32)
