from django import forms
from django.utils.translation import gettext_lazy as _

from games.rules import RULESETS
from leagues.files.dates import DateOrder
from leagues.files.faults import UnreadableFile
from leagues.files.limits import MOST_BYTES
from leagues.files.reading import Reading, read_sheet
from leagues.files.tabs import WORKBOOK_ENDINGS
from leagues.models import League


class ImportForm(forms.Form):
    file = forms.FileField(
        label=_("Your sheet"),
        widget=forms.FileInput({"accept": ",".join([".csv", ".tsv", ".txt", *WORKBOOK_ENDINGS])}),
    )
    date_order = forms.ChoiceField(
        choices=[(order.value, order.value) for order in DateOrder], required=False
    )
    approved = forms.CharField(required=False)
    reason = forms.CharField(required=False)

    def read(self, league: League) -> Reading | None:
        """None if there is nothing to read, and then the form has the error."""
        if not self.is_valid():
            return None
        file, order = self.cleaned_data["file"], self.cleaned_data["date_order"]
        try:
            return read_sheet(
                file.read(MOST_BYTES + 1),
                file.name,
                most=RULESETS[league.ruleset].perfect_score,
                date_order=DateOrder(order) if order else None,
            )
        except UnreadableFile as error:
            self.add_error("file", str(error))
            return None
