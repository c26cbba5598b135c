import re
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.core.edit_form import EditForm
from games.core.spreadsheets.headings import Headings
from games.core.uploads import MAX_PASTED_LENGTH, UploadForm
from leagues.corrections.actions import MAX_REASON_LENGTH
from leagues.rosters.identity import MAX_NAME_LENGTH
from leagues.tournaments.models import Entry
from leagues.tournaments.organizing.spreadsheets.reading import COLUMNS

# A number is an average after a comma or a tab. After a space it needs two digits, unlike “Guest 2”.
NAME_AND_AVERAGE = re.compile(r"(.*?)(?:[,;:\t] *([0-9]{1,4})| ([0-9]{2,4})| ?\(([0-9]{1,4})\))(?:\.[0-9]+)?")
# A list's numbering or bullet, and a word that stands for no average.
NO_PART_OF_A_NAME = re.compile(r"^([0-9]{1,3}[.)]|[•*])\s+|[,;\t] *(n/a|none)$", re.IGNORECASE)
STRAY_NUMBER = re.compile(r"[,;\t] *-?[0-9]| [0-9]{2,}$|^[0-9]+[,;\t]|\b[0-9]{3}\b")
SEPARATORS = " \t,;:-\N{EN DASH}"
MAX_LINE_LENGTH = 2 * MAX_NAME_LENGTH


class BowlersForm(forms.Form):
    bowlers = forms.CharField(
        label=_("Names and averages"),
        help_text=_("One bowler on each line, such as “Ann Lee, 165”. You can paste two columns."),
        widget=forms.Textarea({"rows": 6, "spellcheck": "false"}),
        max_length=MAX_PASTED_LENGTH,
    )

    def clean_bowlers(self) -> list[tuple[str, int | None]]:
        lines = [line.strip() for line in self.cleaned_data["bowlers"].splitlines() if line.strip(SEPARATORS)]
        return [_read_line(line) for line in lines if not _is_headings(line)]


def _is_headings(line: str) -> bool:
    """Two columns are often copied with their headings."""
    headings = Headings([cell.strip() for cell in re.split(r"[,;\t]", line)], COLUMNS)
    return bool(headings.places) and not headings.unread


def _read_line(line: str) -> tuple[str, int | None]:
    bare = NO_PART_OF_A_NAME.sub("", line[:MAX_LINE_LENGTH])
    found = NAME_AND_AVERAGE.fullmatch(bare)
    name = (found[1] if found else bare).strip(SEPARATORS)
    if len(line) > MAX_LINE_LENGTH or not any(map(str.isalpha, name)) or STRAY_NUMBER.search(name):
        problem = gettext("“%s” is not a name and then an average. To add scores too, import a spreadsheet.")
        raise forms.ValidationError(problem % line[:MAX_LINE_LENGTH], code="unreadable")
    # As in a spreadsheet, 0 stands for no average.
    return name, (int(found[2] or found[3] or found[4]) or None) if found else None


class EntryForm(EditForm):
    name = forms.CharField(label=_("Name"), max_length=MAX_NAME_LENGTH)
    average = forms.IntegerField(
        label=_("Average"), min_value=0, required=False, help_text=_("With no average, there is no handicap.")
    )

    def __init__(self, posted: Any, entry: Entry) -> None:
        super().__init__(posted, initial={"name": entry.name, "average": entry.average})
        if entry.tournament.is_online:
            del self.fields["name"]
            self.fields["average"].required, self.fields["average"].help_text = True, ""

    def clean_average(self) -> int | None:
        """Only a page that showed the average can clear it."""
        is_kept = self.cleaned_data["average"] is None and not self.knows_what_was_shown
        average: int | None = (self.initial if is_kept else self.cleaned_data)["average"]
        return average


class VoidForm(forms.Form):
    score = forms.IntegerField()


class EntryUploadForm(UploadForm):
    reason = forms.CharField(
        label=_("Reason"),
        help_text=_("Optional. Anybody who can see the tournament can read it, under Corrections."),
        max_length=MAX_REASON_LENGTH,
        required=False,
    )
