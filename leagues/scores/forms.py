"""Which week and game a scorebook's cards are, and who is who."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.scorebook.models import AlleyGame
from leagues.corrections.actions import MAX_REASON_LENGTH
from leagues.models import League, Week
from leagues.scores.cards import CardAssignment
from leagues.scores.names import ids_by_name, normalize_name


class CardsForm(forms.Form):
    reason = forms.CharField(
        label=_("Reason"),
        required=False,
        max_length=MAX_REASON_LENGTH,
        help_text=_("Needed only if this replaces a score, or the week has been closed."),
    )

    def __init__(self, sent: QueryDict | None, league: League, game: AlleyGame) -> None:
        super().__init__(sent)
        self.cards = list(game.cards.all())
        weeks = list(league.weeks.all())
        bowlers, teams = (
            dict(rows.values_list("id", "name")) for rows in (league.bowlers.listed(), league.teams)
        )
        named = ids_by_name(bowlers)
        open_week = next((week.number for week in weeks if week.status != Week.Status.CLOSED), None)
        self._ask(
            "week", gettext("Week"), {week.number: f"{week} ({week.date})" for week in weeks}, open_week
        )
        self._ask("game", gettext("Game"), {n: str(n) for n in range(1, league.games_a_series + 1)})
        for card in self.cards:
            alike = named.get(normalize_name(card.name), [])
            label = gettext("%(name)s (%(total)d) is") % {"name": card.name, "total": card.line.card.total}
            likely = alike[0] if len(alike) == 1 else None
            self._ask(f"bowler_{card.seat}", label, bowlers, likely, blank=gettext("Left out"))
            label = gettext("%s bowls for") % card.name
            self._ask(f"team_{card.seat}", label, teams, blank=gettext("Their own team"))
        self.order_fields([name for name in self.fields if name != "reason"])

    def _ask(
        self, name: str, label: str, choices: dict[int, str], initial: int | None = None, blank: str = ""
    ) -> None:
        self.fields[name] = forms.TypedChoiceField(
            label=label,
            choices=[*([("", blank)] if blank else []), *choices.items()],
            coerce=int,
            empty_value=None,
            required=not blank,
            initial=initial,
        )

    def credited(self) -> list[CardAssignment]:
        answers = self.cleaned_data
        return [
            CardAssignment(card, answers[f"bowler_{card.seat}"], answers[f"team_{card.seat}"])
            for card in self.cards
            if answers[f"bowler_{card.seat}"]
        ]
