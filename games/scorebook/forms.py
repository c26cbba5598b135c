"""Starting a game: from its bowlers' names, or from their cards as text."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.rules import LONGEST_CARD, RULESETS, Card, CardError, Ruleset, read_card
from games.scorebook.models.alley import LONGEST_NAME
from games.titles import TITLES

MOST_BOWLERS = 8


class StartForm(forms.Form):
    """Once valid, `cards` holds each bowler's name and card."""

    ruleset = forms.ChoiceField(label=_("Game"), choices=TITLES)
    bowlers = forms.CharField(
        label=_("Bowlers"),
        max_length=MOST_BOWLERS * LONGEST_CARD,
        help_text=_("One to eight names, each on its own line, in bowling order."),
        widget=forms.Textarea({"rows": 4, "autocapitalize": "words"}),
    )

    def clean(self) -> dict[str, Any]:
        if not self.errors:
            ruleset, lines = RULESETS[self.cleaned_data["ruleset"]], self.lines()
            if not 1 <= len(lines) <= MOST_BOWLERS:
                problem = gettext("A card has one to eight bowlers, and this has %d.") % len(lines)
                raise forms.ValidationError({"bowlers": problem})
            self.cards = [self.read(ruleset, seat, line) for seat, line in enumerate(lines)]
        return self.cleaned_data

    def lines(self) -> list[str]:
        text = self.cleaned_data["bowlers"].removeprefix("\N{ZERO WIDTH NO-BREAK SPACE}")
        return [" ".join(line.split()) for line in text.splitlines() if line.strip()]

    def read(self, ruleset: Ruleset, seat: int, line: str) -> tuple[str, Card]:
        return _checked_name(line), Card(ruleset)


class PasteForm(StartForm):
    bowlers = forms.CharField(
        label=_("Card"),
        max_length=2 * MOST_BOWLERS * LONGEST_CARD,
        help_text=_("A line for each bowler, such as “Ann: X 7/ 9- S81”. It need not be finished."),
        widget=forms.Textarea({"rows": 4, "spellcheck": "false"}),
    )

    def lines(self) -> list[str]:
        """Without the heading that an exported card has."""
        return [line for line in super().lines() if ":" in line or not line.startswith("#")]

    def read(self, ruleset: Ruleset, seat: int, line: str) -> tuple[str, Card]:
        name, _colon, marks = line.rpartition(":")
        name = _checked_name(name.strip() or gettext("Bowler %d") % (seat + 1))
        try:
            return name, read_card(marks, ruleset)
        except CardError as error:
            raise forms.ValidationError({"bowlers": f"{name}: {error}"}) from error


def _checked_name(name: str) -> str:
    if len(name) > LONGEST_NAME:
        problem = gettext("A name has at most %(most)d characters, and “%(start)s…” has more.")
        raise forms.ValidationError({"bowlers": problem % {"most": LONGEST_NAME, "start": name[:12]}})
    return name
