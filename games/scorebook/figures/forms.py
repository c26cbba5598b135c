from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.scorebook.figures.names import count_names, fold
from games.scorebook.figures.records import OwnGame
from games.scorebook.models import Visit
from games.scorebook.visit_forms import DATE_INPUT

NAME_FILTERS = ("alley", "league", "ball")
ANY = ("", _("Any"))


class FilterForm(forms.Form):
    """Narrows some games by their visits' details. It offers the names that those games have."""

    since = forms.DateField(label=_("From"), required=False, widget=DATE_INPUT)
    until = forms.DateField(label=_("To"), required=False, widget=DATE_INPUT)
    kind = forms.ChoiceField(label=_("Kind"), required=False, choices=[ANY, *Visit.Kind.choices])
    alley = forms.CharField(label=_("Alley"), required=False, widget=forms.Select)
    league = forms.CharField(label=_("League"), required=False, widget=forms.Select)
    ball = forms.CharField(label=_("Ball"), required=False, widget=forms.Select)

    def __init__(self, query: QueryDict, games: Sequence[OwnGame]) -> None:
        super().__init__(query)
        self.games = games
        for field in NAME_FILTERS:
            # The chosen name stays in the list as it was sent, even if no game has it any more.
            chosen = query.get(field, "")
            names = count_names([chosen, *(getattr(game, field) for game in games)])
            choices = [(chosen if fold(name) == fold(chosen) else name, name) for name in names]
            self.fields[field].widget.choices = [ANY, *choices]

    def clean(self) -> dict[str, Any]:
        since, until = self.cleaned_data.get("since"), self.cleaned_data.get("until")
        if since and until and since > until:
            self.add_error("until", gettext("This is before the first date. Swap them, or clear one."))
        return self.cleaned_data

    @property
    def chosen(self) -> dict[str, Any]:
        return (
            {field: value for field, value in self.cleaned_data.items() if value} if self.is_valid() else {}
        )

    @property
    def chosen_names(self) -> list[str]:
        kind = [str(Visit.Kind(self.chosen["kind"]).label)] if "kind" in self.chosen else []
        return kind + [self.chosen[field] for field in NAME_FILTERS if field in self.chosen]

    def matching_games(self) -> Sequence[OwnGame]:
        games, chosen = self.games if self.is_valid() else [], self.chosen
        if since := chosen.get("since"):
            games = [game for game in games if game.date >= since]
        if until := chosen.get("until"):
            games = [game for game in games if game.date <= until]
        for field in chosen.keys() & {"kind", *NAME_FILTERS}:
            spellings = {getattr(game, field) for game in games}
            wanted = {name for name in spellings if fold(name) == fold(chosen[field])}
            games = [game for game in games if getattr(game, field) in wanted]
        return games
