"""What the forms that record money share."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from games.core.forms import BrowserDateInput, refusals_on
from games.players.models import Player
from leagues.models import League, LedgerEntry
from leagues.models.money import MAX_NOTE_LENGTH
from leagues.money.actions.entries import record_entries
from leagues.money.drafts import Draft

MAX_ID = 2**63 - 1


class RecordingForm(forms.Form):
    """A form that remembers how far the ledger had got, so that a stale page cannot record money again.

    `last_entry` must be read before the figures that the page shows.
    """

    seen = forms.IntegerField(widget=forms.HiddenInput, min_value=0, max_value=MAX_ID)

    def __init__(self, posted: QueryDict | None, league: League, last_entry: int, **initial: Any) -> None:
        super().__init__(posted, initial={"seen": last_entry, "date": league.today, **initial})
        self.league, self.currency = league, league.money.currency

    def drafts(self) -> Sequence[Draft]:
        raise NotImplementedError

    def record(self, organizer: Player) -> list[LedgerEntry] | None:
        """Return the new entries, or None if the form has errors to show."""
        if self.is_valid():
            with refusals_on(self):
                return record_entries(
                    organizer, self.league.id, self.drafts(), seen=self.cleaned_data["seen"]
                )
            if self.non_field_errors():
                # The page that tells of the conflict shows newer figures, so sending it again is deliberate.
                self.data = {**dict(self.data.items()), "seen": self.initial["seen"]}
        return None


def date_field() -> forms.Field:
    return forms.DateField(label=_("Date"), widget=BrowserDateInput)


def note_field() -> forms.Field:
    return forms.CharField(
        label=_("Note"),
        help_text=_("Optional, such as a cheque's number. A bowler and their captain can read their notes."),
        max_length=MAX_NOTE_LENGTH,
        required=False,
    )
