"""The form on the front page that takes a pasted card."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.core.rulesets import RULESET_TITLES
from games.rules import RULESETS, Ruleset
from games.scorebook.limits import FIRST_DATE, LAST_DATE, MAX_BOWLERS, MAX_NAME_LENGTH
from games.scorebook.pasting import read_pasted
from games.scorebook.visit_forms import DATE_INPUT

# Room for the JSON export of a full game, which is the longest.
MAX_PASTE_LENGTH = 60_000


class PasteForm(forms.Form):
    """Adds a game from pasted text. Once it is valid, `pasted` holds the game, and `bowled_on` any date."""

    ruleset = forms.ChoiceField(label=_("Game"), choices=RULESET_TITLES)
    bowlers = forms.CharField(
        label=_("Card"),
        max_length=MAX_PASTE_LENGTH,
        help_text=_(
            "A line for each bowler, such as “Ann: X 7/ 9- S81”. It need not be finished. "
            "Or paste an export, which keeps its own game and date."
        ),
        widget=forms.Textarea({"rows": 4, "spellcheck": "false"}),
    )
    date = forms.DateField(
        label=_("Date"),
        required=False,
        help_text=_("Leave this empty to use the date in the pasted text, or today if it has none."),
        widget=DATE_INPUT,
    )

    def clean(self) -> dict[str, Any]:
        if not self.errors:
            text = self.cleaned_data["bowlers"].removeprefix("\N{ZERO WIDTH NO-BREAK SPACE}")
            try:
                self.read(text, RULESETS[self.cleaned_data["ruleset"]])
            except forms.ValidationError as error:
                self.add_error("bowlers", error)
        return self.cleaned_data

    def read(self, text: str, ruleset: Ruleset) -> None:
        self.pasted = read_pasted(text, ruleset)
        _check_names([name for name, _entries in self.pasted.bowlers])
        self.bowled_on = self.cleaned_data["date"] or self.pasted.read_date()
        if self.bowled_on and not FIRST_DATE <= self.bowled_on <= LAST_DATE:
            problem = gettext("The date must be in a year from %(first)d to %(last)d.")
            raise forms.ValidationError(problem % {"first": FIRST_DATE.year, "last": LAST_DATE.year})


def _check_names(names: list[str]) -> None:
    if not 1 <= len(names) <= MAX_BOWLERS:
        problem = gettext("A card has 1 to %(most)d bowlers, and this has %(count)d.")
        raise forms.ValidationError(problem % {"most": MAX_BOWLERS, "count": len(names)})
    for name in names:
        if len(name) > MAX_NAME_LENGTH:
            problem = gettext("“%(start)s…” is too long. A name has at most %(most)d characters.")
            raise forms.ValidationError(problem % {"most": MAX_NAME_LENGTH, "start": name[:12]})
