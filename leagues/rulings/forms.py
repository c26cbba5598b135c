"""A form for each kind of ruling. Their fields are named as their actions' arguments are."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from leagues.core.forms import choice_of, posted
from leagues.core.roll_offs import describe_tie
from leagues.corrections.forms import ReasonForm
from leagues.rulings import actions
from leagues.rulings.editing import MAX_POINTS, RulingEdit
from leagues.rulings.listing import SeasonRulings
from leagues.scoring.roll_offs import Tie


class RulingForm(ReasonForm):
    """One of the page's forms. It is bound only if its own button, whose value is `key`, was pressed."""

    key: str
    title: StrOrPromise
    introduction: StrOrPromise
    action: Callable[..., RulingEdit]

    def __init__(self, request: HttpRequest, season: SeasonRulings) -> None:
        super().__init__(posted(request, self.key), auto_id=f"{self.key}-%s")
        self.season = season
        self.fields = {**self.own_fields(), **self.fields}

    def own_fields(self) -> dict[str, forms.Field]:
        raise NotImplementedError

    @property
    def is_open(self) -> bool:
        return self.is_bound

    def arguments(self) -> dict[str, Any]:
        return self.cleaned_data

    def week_field(self, *, with_playoff: bool = True) -> forms.Field:
        figures = self.season.figures
        numbers = [number for number, week in figures.weeks.items() if with_playoff or not week.is_playoff]
        return forms.TypedChoiceField(
            label=_("Week"),
            choices=[(number, _("Week %d") % number) for number in numbers],
            coerce=int,
            initial=max((number for number in numbers if number <= figures.through_week), default=None),
        )

    def team_field(self) -> forms.Field:
        league = self.season.league
        return choice_of(league.teams.all(), _("Bowler") if league.is_singles else _("Team"), _("Choose one"))


class AdjustmentForm(RulingForm):
    key, title = "points", _("Add or take away points")
    introduction = _("They count in the standings from that week on. Nobody else's points change.")
    action = staticmethod(actions.adjust_points)

    def own_fields(self) -> dict[str, forms.Field]:
        # Chosen apart from the number, since a phone's keypad may have no minus sign.
        signs = {-1: _("Take points away"), 1: _("Add points")}
        return {
            "week": self.week_field(with_playoff=False),
            "team": self.team_field(),
            "sign": forms.TypedChoiceField(label=_("Add or take away"), choices=signs, coerce=int),
            "points": forms.DecimalField(
                label=_("Points"),
                min_value=0,
                max_value=MAX_POINTS,
                decimal_places=2,
                help_text=_("Such as 2, or 0.5 for half a point."),
            ),
        }

    def arguments(self) -> dict[str, Any]:
        answers = dict(self.cleaned_data)
        answers["points"] *= answers.pop("sign")
        return answers


class ForfeitForm(RulingForm):
    key, title = "forfeit", _("Forfeit a game")
    introduction = _(
        "The team loses that game and total pins, and its opponents must earn them. "
        "The scores stay in the bowlers' averages."
    )
    action = staticmethod(actions.forfeit_games)

    def own_fields(self) -> dict[str, forms.Field]:
        numbers = range(1, self.season.league.games_a_series + 1)
        games = _checkboxes(
            _("Games"), {number: _("Game %d") % number for number in numbers}, _("Tick a game.")
        )
        return {"week": self.week_field(), "team": self.team_field(), "games": games}


class HandicapForm(RulingForm):
    key, title = "handicap", _("Set a handicap for one week")
    introduction = _("It replaces the handicap that the bowler's average gives, in that week only.")
    action = staticmethod(actions.set_handicap)

    def own_fields(self) -> dict[str, forms.Field]:
        return {
            "week": self.week_field(),
            "bowler": choice_of(self.season.league.bowlers.listed(), _("Bowler"), _("Choose one")),
            "handicap": forms.IntegerField(label=_("Handicap for each game"), min_value=0),
        }


class RollOffForm(RulingForm):
    action = staticmethod(actions.name_roll_off_winners)

    def __init__(self, request: HttpRequest, season: SeasonRulings, tie: Tie) -> None:
        self.tie, self.key = tie, f"roll-off-{tie.week}-{tie.teams[0]}"
        self.title = describe_tie(tie, season.figures, season.teams)
        if tie.waiting:
            self.introduction = _("Hold a roll-off, and name its winner here.")
        elif tie.winners:
            self.introduction = _("A roll-off has settled it. You can name another winner.")
        else:
            self.introduction = _(
                "The rule for a tie has settled it. If you held a roll-off, name its winner."
            )
        super().__init__(request, season)

    @property
    def is_open(self) -> bool:
        return self.is_bound or bool(self.tie.waiting)

    def own_fields(self) -> dict[str, forms.Field]:
        teams = {team: self.season.teams[team] for team in self.tie.waiting or self.tie.teams}
        if self.tie.part is None:
            choice = forms.TypedChoiceField(
                label=_("Winner of the roll-off"),
                choices=teams,
                coerce=lambda team: [int(team)],
                widget=forms.RadioSelect,
            )
            return {"winners": choice}
        checkboxes = _checkboxes(_("Winner of the roll-off"), teams, _("Tick the winner."))
        checkboxes.help_text = _("To let them share first place, tick more than one.")
        return {"winners": checkboxes}

    def arguments(self) -> dict[str, Any]:
        return {"week": self.tie.week, **self.cleaned_data}


def _checkboxes(label: StrOrPromise, choices: dict[int, str], if_none: StrOrPromise) -> forms.Field:
    return forms.TypedMultipleChoiceField(
        label=label,
        choices=choices,
        coerce=int,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": if_none},
    )


def ruling_forms(request: HttpRequest, season: SeasonRulings) -> list[RulingForm]:
    """Make the page's forms, with the roll-offs that the league is waiting for first."""
    if not season.figures.weeks:
        return []
    return [
        *(RollOffForm(request, season, tie) for tie in season.ties if tie.waiting),
        *(form(request, season) for form in (AdjustmentForm, ForfeitForm, HandicapForm)),
        *(RollOffForm(request, season, tie) for tie in season.ties if not tie.waiting),
    ]
