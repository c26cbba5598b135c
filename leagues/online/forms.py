from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from games.players.models import Player
from leagues.core.access import teams_led_by
from leagues.core.forms import choice_of
from leagues.corrections.actions import MAX_REASON_LENGTH
from leagues.models import Game, League, Series
from leagues.online.actions.reopening import describe, describe_series
from leagues.online.bowler_weeks import open_weeks


class PlaceForm(forms.Form):
    team = forms.IntegerField(required=False)


class StandInForm(forms.Form):
    """The substitutes and open places among which a captain or an organizer can choose."""

    def __init__(self, posted: Any, league: League, player: Player) -> None:
        super().__init__(posted, auto_id="stand-in-%s")
        teams = set(teams_led_by(player, league))
        members = league.bowlers.exclude(player=None)
        vacancies = [
            (bowler, place)
            for lineups in (open_weeks(league.id) if teams else ())
            for bowler in members
            if (bowler_week := lineups.for_bowler(bowler))
            for place in bowler_week.vacancies
            if place.team in teams
        ]
        places = {
            f"{place.pairing.week.number}-{place.team.pk}": f"{place.team}, {place.pairing.week}"
            for _bowler, place in vacancies
        }
        substitutes = dict.fromkeys(bowler for bowler, _place in vacancies)
        self.has_choices = bool(vacancies)
        self.fields["bowler"] = choice_of(substitutes, _("Substitute"), _("Choose one"), required=True)
        self.fields["place"] = forms.TypedChoiceField(
            label=_("Bowls for"), choices=places, coerce=lambda place: tuple(map(int, place.split("-")))
        )


class CorrectionReasonForm(forms.Form):
    reason = forms.CharField(
        label=_("Reason"), max_length=MAX_REASON_LENGTH, help_text=_("The whole league can read it.")
    )


class ReopenGameForm(CorrectionReasonForm):
    def __init__(self, games: QuerySet[Game], *args: Any) -> None:
        super().__init__(*args)
        choices = [("", _("Choose a game")), *((game.pk, describe(game)) for game in games)]
        self.fields["game"] = forms.TypedChoiceField(label=_("Game"), coerce=int, choices=choices)
        self.order_fields(["game"])


class StrikeOutForm(CorrectionReasonForm):
    def __init__(self, series: QuerySet[Series], posted: Any) -> None:
        super().__init__(posted, auto_id="strike-%s")
        lines = ((each.pk, describe_series(each)) for each in series.prefetch_related("games"))
        choices = [("", _("Choose a series")), *lines]
        self.fields["series"] = forms.TypedChoiceField(label=_("Series"), coerce=int, choices=choices)
        self.order_fields(["series"])
