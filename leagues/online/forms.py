from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from games.players.models import Player
from leagues.core.access import teams_led_by
from leagues.core.forms import choice_of
from leagues.corrections.forms import ReasonForm
from leagues.models import Game, League, Series
from leagues.online.actions.reopening import describe_game, describe_series
from leagues.online.bowler_weeks import open_weeks


class PlaceForm(forms.Form):
    """The team that a substitute offers to bowl for, or is about to."""

    team = forms.IntegerField(required=False)


class StandInForm(forms.Form):
    """A captain's or an organizer's choice of a substitute, and of an open place for them."""

    def __init__(self, posted: Any, league: League, player: Player) -> None:
        super().__init__(posted, auto_id="stand-in-%s")
        teams, members = set(teams_led_by(player, league)), league.bowlers.exclude(player=None)
        weeks = open_weeks(league.id) if teams else []
        vacancies = [
            (own.bowler, own.week, team)
            for week in weeks
            for own in filter(None, map(week.for_bowler, members))
            for team in own.vacancies
            if team in teams
        ]
        substitutes = dict.fromkeys(bowler for bowler, _week, _team in vacancies)
        places = {f"{week.number}-{team.pk}": f"{team}, {week}" for _bowler, week, team in vacancies}
        self.has_choices = bool(vacancies)
        self.fields["bowler"] = choice_of(substitutes, _("Substitute"), _("Choose one"))
        self.fields["place"] = forms.TypedChoiceField(
            label=_("Bowls for"), choices=places, coerce=lambda place: tuple(map(int, place.split("-")))
        )


class ReopenGameForm(ReasonForm):
    def __init__(self, posted: Any, games: QuerySet[Game]) -> None:
        super().__init__(posted)
        self.fields = {"game": choice_of(games, _("Game"), _("Choose a game"), describe_game), **self.fields}


class RemoveSeriesForm(ReasonForm):
    def __init__(self, posted: Any, series: QuerySet[Series]) -> None:
        super().__init__(posted, auto_id="remove-%s")
        field = choice_of(series, _("Series"), _("Choose a series"), describe_series)
        self.fields = {"series": field, **self.fields}
