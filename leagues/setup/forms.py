from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from functools import cache
from itertools import chain
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.core.dates import time_zone_names
from games.core.edit_form import EditForm
from games.core.forms import BrowserDateInput, WayField
from games.core.rulesets import RULESET_TITLES
from leagues.core.forms import PointsField
from leagues.core.presets import ONLINE_LANES, Preset
from leagues.models import League, Venue
from leagues.schedule.forms import MAX_LANE, WeekListField

MAX_YEARS_AWAY = 2
ONLINE_ONLY = ("lane", "by_hand")
ALLEY_ONLY = ("first_week", "start_time", "first_lane", "substitutes_bowl_twice")
# Each number's minimum, maximum and help text. With no maximum, saving holds it to a perfect game.
NUMBERS: dict[str, tuple[int, int | None, StrOrPromise]] = {
    "team_size": (1, 8, _("1 for singles.")),
    "games_a_series": (1, 6, ""),
    "planned_weeks": (1, 52, _("Not counting a playoff.")),
    "parts": (1, 4, _("2 for two halves. Points start again in each part.")),
    "first_week": (1, 52, _("15 if you move here after 14 weeks. First week is then the date of week 15.")),
    "first_lane": (1, MAX_LANE, _("With 13, twelve teams bowl on lanes 13 to 24.")),
    "playoff_teams": (0, 16, _("0 for none. The winners of a split season always meet.")),
    "handicap_percent": (0, 100, _("0 for scratch, with no handicap.")),
    "handicap_basis": (1, None, _("Keep it above your best bowler's average.")),
    "handicap_cap": (0, None, _("Blank for no limit.")),
    "games_to_establish": (1, 60, _("9 is the first three weeks of three games.")),
    "stated_average": (0, None, _("Blank takes it from their first week.")),
    "most_drop": (0, None, _("In pins. Blank for no limit.")),
    "absentee_penalty": (0, 100, _("With 10, an average of 155 scores 145.")),
    "absentee_percent": (0, 100, _("In place of pins off. With 10, an average of 155 scores 139.")),
    "absentee_score": (0, None, _("In place of pins off. With 130, every absentee scores 130.")),
    "vacancy_score": (0, None, _("A vacancy is a place with nobody on the roster.")),
    "legal_lineup": (1, 8, _("Blank is half the team, rounded up.")),
    "earning_margin": (0, 100, _("For each bowler, in each game.")),
}
MAX_POINTS = 20
POINTS = ("points_a_game", "points_for_pins", "points_a_duel", "points_a_duel_series")
# The help text of each field that is not in NUMBERS.
HELP_TEXTS = {
    "points_for_pins": _("Halves are allowed, such as 0.5."),
    "points_a_duel": _("Between bowlers in the same lineup position."),
    "points_a_duel_series": _("With 1, two teams of five play for 5 more points."),
    "legal_lineup_counts_regulars": _("If two are needed, one regular and three substitutes forfeit."),
    "substitutes_bowl_twice": _("Such as a pre-bowl for one team, and league night for another."),
    "ties_on_scratch": _("Of two teams on 40 points, the one that knocked down more pins is ahead."),
    "ties_wait_for_roll_off": _(
        "Two teams that end a half on 40 points bowl it off, and you name the winner."
    ),
}


@cache
def time_zones() -> list[tuple[str, str]]:
    return [(zone, zone.replace("_", " ")) for zone in sorted(time_zone_names())]


class FirstWeekField(forms.DateField):
    widget = BrowserDateInput

    def validate(self, value: date) -> None:
        super().validate(value)
        if abs(value.year - timezone.now().year) > MAX_YEARS_AWAY:
            raise forms.ValidationError(_("Check the year: that date is too far from today."), code="far_off")


def _field_options(name: str) -> dict[str, Any]:
    if name in NUMBERS:
        return dict(zip(("min_value", "max_value", "help_text"), NUMBERS[name], strict=True))
    options: dict[str, Any] = {"help_text": HELP_TEXTS.get(name, "")}
    if name in POINTS:
        options |= {"form_class": PointsField, "min_value": 0, "max_value": MAX_POINTS}
        options["step_size"] = Decimal("0.5")
    return options


class RulesForm(forms.Form):
    """A form of a league's settings, shown in titled groups. Most fields are made from the model's."""

    GROUPS: dict[StrOrPromise, tuple[str, ...]]

    starts_on = FirstWeekField(label=_("First week"))
    time_zone = forms.ChoiceField(label=_("Time zone"), choices=time_zones, initial="UTC")
    ruleset = forms.ChoiceField(label=_("Game"), choices=RULESET_TITLES)
    lane = forms.ChoiceField(
        label=_("Lane"),
        choices=ONLINE_LANES,
        help_text=_("The house lane forgives a small miss. The sport lane does not."),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name in chain(*self.GROUPS.values()):
            if name not in self.fields:
                column: Any = League._meta.get_field(name)
                self.fields[name] = column.formfield(**_field_options(name))

    def groups(self) -> Iterator[tuple[StrOrPromise, list[forms.BoundField]]]:
        for title, names in self.GROUPS.items():
            yield title, [self[name] for name in names if name in self.fields]


class NewLeagueForm(RulesForm):
    GROUPS = {
        _("League"): ("name", "venue", "ruleset", "preset", "lane", "by_hand"),
        _("Season"): ("planned_weeks", "starts_on", "time_zone"),
        _("Matches"): ("team_size", "games_a_series", "handicap_percent", "points_a_game", "points_for_pins"),
    }

    venue = forms.ChoiceField(label=_("Where it bowls"), choices=Venue.choices)
    preset = forms.ChoiceField(label=_("Kind of league"), choices=Preset.choices, required=False)
    by_hand = WayField(
        help_text=_("Everybody in the league bowls this way. You can change it until a game is started.")
    )

    def league_fields(self) -> dict[str, Any]:
        """Return what to save. A preset only fills in the form, so it is left out."""
        unused = {"preset"} if self.cleaned_data["venue"] == Venue.ONLINE else {"preset", *ONLINE_ONLY}
        return {name: value for name, value in self.cleaned_data.items() if name not in unused}


class SettingsForm(RulesForm, EditForm):
    GROUPS = {
        _("League"): ("name", "ruleset", "lane", "team_size", "games_a_series", "by_hand"),
        _("Season"): (
            "planned_weeks",
            "first_week",
            "starts_on",
            "start_time",
            "time_zone",
            "first_lane",
            "parts",
            "part_ends",
            "position_rounds",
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
        _("Points"): POINTS,
        _("Ties"): ("ties_on_scratch", "ties_wait_for_roll_off"),
        _("Missing bowlers"): (
            "absentee_penalty",
            "absentee_percent",
            "absentee_score",
            "vacancy_score",
            "legal_lineup",
            "earning_margin",
        ),
        _("Substitutes"): ("legal_lineup_counts_regulars", "substitutes_bowl_twice"),
        _("Who sees it"): ("takes_requests", "is_public", "shortens_names"),
    }

    start_time = forms.TimeField(
        label=_("Start time"),
        required=False,
        widget=forms.TimeInput({"type": "time"}, format="%H:%M"),
        help_text=_("Shown on the schedule and in calendars."),
    )
    part_ends = WeekListField(
        label=_("Last week of each part"),
        help_text=_("With 16, the second half starts in week 17. Blank makes the parts equal."),
    )
    position_rounds = WeekListField(
        label=_("Position rounds"), help_text=_("Their weeks, such as 4, 8, 12, 14, 15. Blank for none.")
    )
    by_hand = WayField(
        empty_value=None,
        help_text=_(
            "You can change this until a game is started. A change starts averages afresh, "
            "and numbers that you left alone take the new way's defaults."
        ),
    )

    def __init__(self, posted: Any, league: League) -> None:
        super().__init__(posted, initial=forms.model_to_dict(league, exclude=["organizers"]))
        self.league = league
        for name in ALLEY_ONLY if league.is_online else ONLINE_ONLY:
            del self.fields[name]

    def clean(self) -> None:
        """Leave the last part's end off the list, since it is the season's."""
        ends, parts = self.cleaned_data.get("part_ends"), self.cleaned_data.get("parts")
        if ends and len(ends) == parts and ends[-1] == self.cleaned_data.get("planned_weeks"):
            ends.pop()

    def clean_by_hand(self) -> bool:
        """Keep the league's way if none was sent."""
        chosen: bool | None = self.cleaned_data["by_hand"]
        return self.league.by_hand if chosen is None else chosen


class SeasonForm(forms.Form):
    starts_on = FirstWeekField(label=_("First week"))


class OrganizerForm(forms.Form):
    username = forms.CharField(label=_("Their username"), max_length=32)
