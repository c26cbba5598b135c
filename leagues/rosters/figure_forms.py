"""The forms in which the figures that bowlers and teams start with are typed."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.core.edit_form import EditForm
from leagues.core.forms import PointsField, choice_of
from leagues.models import Bowler, League, Team
from leagues.rosters.forms import NameField
from leagues.rosters.identity import MAX_MEMBERSHIP_NUMBER_LENGTH
from leagues.rosters.listing import bowlers_by_team
from leagues.rosters.starting_figures import (
    BOWLER_FIGURES,
    MAX_POINTS,
    MAX_TEAM_PINS,
    TEAM_FIGURES,
    highest_figures,
)


class FiguresForm(EditForm):
    """Edits a bowler or team. The fields that are not `USUAL` are folded away until one is filled in."""

    USUAL: tuple[str, ...]
    BLANKS: Mapping[str, object]

    def __init__(self, posted: Any, row: Bowler | Team) -> None:
        # A figure that nobody has given is shown empty, though it is stored as 0.
        initial = {
            name: value for name, value in forms.model_to_dict(row).items() if value != self.BLANKS.get(name)
        }
        super().__init__(posted, initial=initial)

    def clean(self) -> None:
        for name, blank in self.BLANKS.items():
            if name in self.cleaned_data and self.cleaned_data[name] is None:
                self.cleaned_data[name] = blank

    @property
    def usual_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.USUAL if name in self.fields]

    @property
    def folded_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in self.USUAL]

    @property
    def is_unfolded(self) -> bool:
        return any(field.errors or field.value() for field in self.folded_fields)


def _points_field(label: StrOrPromise) -> PointsField:
    return PointsField(label=label, min_value=0, max_value=MAX_POINTS, decimal_places=2, required=False)


def _pins_field(label: StrOrPromise) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=0, max_value=MAX_TEAM_PINS, required=False)


class TeamForm(FiguresForm):
    USUAL, BLANKS = ("name", "captain"), TEAM_FIGURES

    name = NameField(label=_("Team name"))
    points_so_far = _points_field(_("Points won so far"))
    points_lost_so_far = _points_field(_("Points lost so far"))
    pins_so_far = _pins_field(_("Pins so far, with handicap"))
    scratch_pins_so_far = _pins_field(_("Scratch pins so far"))
    won_earlier_part = forms.BooleanField(label=_("Won an earlier part of the season"), required=False)

    def __init__(self, posted: Any, team: Team) -> None:
        super().__init__(posted, team)
        roster = [spot.bowler for spot in team.spots.filter(until_week=None).select_related("bowler")]
        self.fields["captain"] = choice_of(roster, _("Captain"), _("Nobody"), required=False)
        if team.league.parts == 1 and not team.won_earlier_part:
            del self.fields["won_earlier_part"]


class BowlerForm(FiguresForm):
    USUAL, BLANKS = ("name", "entering_average", "group_id"), BOWLER_FIGURES
    FIGURE_LABELS = {
        "entering_average": _("Entering average"),
        "last_season_average": _("Last season's average"),
        "pins_so_far": _("Pins so far"),
        "games_so_far": _("Games so far"),
        "high_game_so_far": _("High game so far"),
        "high_series_so_far": _("High series so far"),
    }

    name = NameField(label=_("Name"))
    last_name = NameField(
        label=_("Last name"), help_text=_("Only needed if it is not the name's last word."), required=False
    )
    membership_number = forms.CharField(
        label=_("Membership number"),
        help_text=_("Only organizers and this bowler see it."),
        max_length=MAX_MEMBERSHIP_NUMBER_LENGTH,
        required=False,
    )

    def __init__(self, posted: Any, bowler: Bowler) -> None:
        super().__init__(posted, bowler)
        for name, highest in highest_figures(bowler.league).items():
            label = self.FIGURE_LABELS[name]
            self.fields[name] = forms.IntegerField(
                label=label, min_value=0, max_value=highest, required=False
            )
        self.fields["last_season_average"].help_text = _("Of 21 games or more, for the most improved award.")
        self.fields["pins_so_far"].help_text = _("Without handicap, from before the league moved here.")
        if groups := bowler.league.groups.all():
            self.fields["group_id"] = choice_of(
                groups, _("Group"), _("None"), initial=bowler.group_id, required=False
            )


class AveragesForm(EditForm):
    """Has a field for each bowler's entering average."""

    def __init__(self, posted: Any, league: League) -> None:
        self.teams = bowlers_by_team(league)
        self.bowlers = {f"average-{bowler.id}": bowler for _team, own in self.teams for bowler in own}
        super().__init__(posted, initial={name: each.entering_average for name, each in self.bowlers.items()})
        highest = highest_figures(league)["entering_average"]
        for name, bowler in self.bowlers.items():
            self.fields[name] = forms.IntegerField(
                label=bowler.name, min_value=0, max_value=highest, required=False
            )
            self.fields[name].widget.attrs |= {"inputmode": "numeric", "enterkeyhint": "next"}

    @property
    def fields_by_team(self) -> list[tuple[Team | None, list[forms.BoundField]]]:
        return [(team, [self[f"average-{bowler.id}"] for bowler in own]) for team, own in self.teams if own]

    def typed(self) -> dict[int, int | None]:
        """Return the averages that were changed. A bowler who was not on the page keeps theirs."""
        return {
            bowler.id: self.cleaned_data[name]
            for name, bowler in self.bowlers.items()
            if name in self.data and self.cleaned_data[name] != bowler.entering_average
        }
