import re
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.core.uploads import MAX_PASTED_LENGTH, UploadForm
from leagues.corrections.actions import MAX_REASON_LENGTH
from leagues.night.text import MAX_NAME_LENGTH
from leagues.tournaments.models import Entry

# A number is an average after a comma or a tab. After a space it needs two digits, unlike “Guest 2”.
NAME_AND_AVERAGE = re.compile(r"(.*?)(?:[,;:\t] *([0-9]{1,4})| ([0-9]{2,4})| ?\(([0-9]{1,4})\))(?:\.[0-9]+)?")
MAX_LINE_LENGTH = 2 * MAX_NAME_LENGTH


class BowlersForm(forms.Form):
    bowlers = forms.CharField(
        label=_("Names and averages"),
        help_text=_("One bowler on each line, such as “Ann Lee, 165”. You can paste two columns."),
        widget=forms.Textarea({"rows": 6, "spellcheck": "false"}),
        max_length=MAX_PASTED_LENGTH,
    )

    def clean_bowlers(self) -> list[tuple[str, int | None]]:
        return [
            _read_line(line.strip()) for line in self.cleaned_data["bowlers"].splitlines() if line.strip()
        ]


def _read_line(line: str) -> tuple[str, int | None]:
    found = NAME_AND_AVERAGE.fullmatch(line) if len(line) <= MAX_LINE_LENGTH else None
    name = (found[1] if found else line).strip(" \t,;:-")
    if not any(map(str.isalpha, name)) or re.search(r"[,;\t] *-?[0-9]| [0-9]{2,}$", name):
        problem = gettext("“%s” is not a name and then an average. To add scores too, import a spreadsheet.")
        raise forms.ValidationError(problem % line[:MAX_LINE_LENGTH], code="unreadable")
    return name, int(found[2] or found[3] or found[4]) if found else None


class EntryForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=MAX_NAME_LENGTH)
    average = forms.IntegerField(
        label=_("Average"), min_value=0, required=False, help_text=_("With no average, there is no handicap.")
    )

    def __init__(self, posted: Any, entry: Entry) -> None:
        super().__init__(posted, initial={"name": entry.name, "average": entry.average})
        if entry.tournament.is_online:
            del self.fields["name"]
            self.fields["average"].required, self.fields["average"].help_text = True, ""


class VoidForm(forms.Form):
    score = forms.IntegerField()


class EntryUploadForm(UploadForm):
    reason = forms.CharField(
        label=_("Reason"),
        help_text=_("Optional. Anybody who can see the tournament can read it, under Corrections."),
        max_length=MAX_REASON_LENGTH,
        required=False,
    )
