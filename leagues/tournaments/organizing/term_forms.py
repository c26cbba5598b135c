"""The forms that change a tournament's terms, and that start one from a league."""

from datetime import timedelta
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.core.edit_form import EditForm
from leagues.models import League
from leagues.tournaments.hosting import terms
from leagues.tournaments.hosting.forms import TournamentForm
from leagues.tournaments.models import Tournament
from leagues.tournaments.organizing.actions.from_league import Candidate
from leagues.tournaments.organizing.actions.settings import changeable_terms, rules_of


class SettingsForm(EditForm):
    """The terms that can still change. Even without the hidden fields, a term that is left out stays."""

    OPTIONAL = ("is_public", "finalists", "handicap_cap")

    def __init__(self, posted: Any, tournament: Tournament) -> None:
        names, every_field = changeable_terms(tournament), TournamentForm().fields
        if posted and "games" in posted and "games" not in names:
            # The page is from before qualifying closed. A change to a rule must be refused, not passed over.
            names += rules_of(tournament)
        super().__init__(posted, initial={name: getattr(tournament, name) for name in names})
        self.tournament = tournament
        for name in names:
            field = self.fields[name] = every_field[name]
            field.required, field.show_hidden_initial = name not in self.OPTIONAL, True
        if "games" in names:
            self.initial["finalists"] = tournament.cut or None
            self.fields["handicap_percent"].help_text = gettext("0 for scratch, with no handicap.")
            self.fields["handicap_basis"].help_text = ""
        if "closes_at" in names and tournament.closes_at:
            # The browser's field has no seconds.
            self.initial["closes_at"] = tournament.closes_at.replace(second=0, microsecond=0)
            self._offer_time_to_turn_up(tournament.time_to_turn_up)

    def _offer_time_to_turn_up(self, allowed: timedelta) -> None:
        """The API can set a time that is not on the list."""
        field: Any = self.fields["time_to_turn_up"]
        seconds = self.initial["time_to_turn_up"] = int(allowed.total_seconds())
        field.choices = ({seconds: gettext("%d minutes") % (seconds // 60)} | dict(field.choices)).items()

    def changed_terms(self) -> dict[str, Any]:
        changed = {name: self.cleaned_data[name] for name in self.changed_data}
        if changed.keys() & {"finals", "finalists"}:
            finals = changed.get("finals", self.tournament.finals)
            changed["finalists"] = terms.finalists_for(finals, self.cleaned_data["finalists"])
        return changed


class LeagueTournamentForm(TournamentForm):
    """The league fixes where and how it is bowled, since its averages mean nothing otherwise."""

    bowlers = forms.TypedMultipleChoiceField(
        label=_("Who bowls"), coerce=int, widget=forms.CheckboxSelectMultiple, required=False
    )

    def __init__(self, posted: Any, league: League, everybody: list[Candidate]) -> None:
        fixed = {"venue": league.venue, "ruleset": league.ruleset, "by_hand": league.by_hand, "bots": 0}
        initial = {
            "games": league.games_a_series,
            "lane": league.lane,
            "has_handicap": bool(league.handicap_percent),
            "handicap_basis": league.handicap_basis,
            "handicap_cap": league.handicap_cap,
            "bowlers": [each.bowler.pk for each in everybody],
        }
        if league.handicap_percent:
            initial["handicap_percent"] = league.handicap_percent
        super().__init__(posted, initial=initial | fixed)
        for name in fixed:
            self.fields[name].disabled = True
        bowlers: Any = self.fields["bowlers"]
        bowlers.choices = [(each.bowler.pk, str(each)) for each in everybody]
        self.bowler_ids: list[int] = []

    def clean(self) -> None:
        self.bowler_ids = self.cleaned_data.pop("bowlers", [])
