from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.core.spreadsheets.dates import DateOrder, date_order_choices
from games.core.spreadsheets.errors import UnreadableFile
from games.core.spreadsheets.limits import MAX_BYTES, MAX_COLUMNS
from games.core.uploads import FILE_INPUT
from games.rules import RULESETS
from leagues.corrections.actions import MAX_REASON_LENGTH
from leagues.importing.reader.layout import NO_HEADINGS, ColumnChoices, ColumnLayout, UnknownColumns
from leagues.importing.reader.reading import ParsedSheet, read_sheet
from leagues.importing.reader.roles import IGNORED, MAX_GAMES, ROLES, UNKNOWN, game_role
from leagues.models import League

ROLE_LABELS = {
    UNKNOWN: _("Choose…"),
    IGNORED: _("Leave this column out"),
    "week": _("Week number"),
    "date": _("Date"),
    "team": _("Team"),
    "bowler": _("Bowler"),
    "first": _("First name"),
    "last": _("Last name"),
    **{game_role(n): format_lazy(_("Score of game {n}"), n=n) for n in range(1, MAX_GAMES + 1)},
    "game": _("Game number (a row for each game)"),
    "score": _("Score (a row for each game)"),
    "absentee": _("Absent? (yes or no)"),
    "present": _("Present? (yes or no)"),
    "vacancy": _("Vacant? (yes or no)"),
    "unfinished": _("Unfinished? (yes or no)"),
    "sub": _("Substitute? (yes or no)"),
    "sub-for": _("Whom a substitute bowled for"),
    "pre-bowled": _("Pre-bowled? (yes or no)"),
    "status": _("Status, such as absent or vacant"),
    "position": _("Place in the lineup"),
    "entry": _("Bowler's id, in a file exported from here"),
}


class ImportForm(forms.Form):
    """Takes the file and how to read it. `approved` is the fingerprint of the preview to save."""

    file = forms.FileField(label=_("Your spreadsheet"), widget=FILE_INPUT)
    date_order = forms.TypedChoiceField(
        label=_("How does this spreadsheet write dates?"),
        choices=lambda: {"": _("Choose…"), **date_order_choices()},
        coerce=DateOrder,
        empty_value=None,
        required=False,
    )
    reason = forms.CharField(
        label=_("This changes scores that the league has seen. Why?"),
        widget=forms.TextInput({"maxlength": MAX_REASON_LENGTH}),
        required=False,
    )
    approved = forms.CharField(required=False)
    heading_row = forms.IntegerField(required=False)

    layout: ColumnLayout | None = None

    def read(self, league: League) -> ParsedSheet | None:
        """Read the file. If that fails, the form gets an error, or a `layout` for the organizer to change."""
        if not self.is_valid():
            return None
        file, order, row = (self.cleaned_data[name] for name in ("file", "date_order", "heading_row"))
        sent = {index: self.data.get(column_field(row, index)) for index in range(MAX_COLUMNS)}
        roles = {index: role for index, role in sent.items() if role is not None and role in ROLES}
        max_score, choices = RULESETS[league.ruleset].perfect_score, ColumnChoices(row, roles)
        try:
            reading = read_sheet(file.read(MAX_BYTES + 1), file.name, max_score, order, choices)
        except UnreadableFile as error:
            self.layout = error.layout if isinstance(error, UnknownColumns) else None
            # With no usable headings, the page asks which column is which in place of an error.
            if not self.layout or self.layout.header:
                self.add_error("file", str(error))
            return None
        self.layout = reading.layout
        return reading


class ColumnsForm(forms.Form):
    """Shows which column is which, for the organizer to change. ImportForm reads what it sends."""

    def __init__(self, layout: ColumnLayout) -> None:
        super().__init__(label_suffix="")
        rows = [(number, gettext("Row %d") % number) for number in layout.rows]
        self.fields["heading_row"] = forms.ChoiceField(
            label=gettext("The headings are in"),
            choices=[*rows, (NO_HEADINGS, gettext("No row: the spreadsheet has none"))],
            initial=layout.heading_row,
            required=False,
        )
        below = [cells for number, cells in layout.rows.items() if number > layout.heading_row]
        for index, (heading, role) in enumerate(zip(layout.headings, layout.roles, strict=True)):
            self.fields[column_field(layout.heading_row, index)] = forms.ChoiceField(
                label=heading or gettext("Column %d") % (index + 1),
                help_text=", ".join(cells[index] for cells in below if cells[index]),
                choices=list((ROLE_LABELS | ({} if role in ROLE_LABELS else {role: heading})).items()),
                initial=role,
                required=False,
            )


def column_field(heading_row: int | None, index: int) -> str:
    """Name a column's field. It includes the heading row, so that choosing another row resets the guesses."""
    return f"column-{heading_row}-{index}"
