from collections.abc import Iterator
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from leagues.models import League
from leagues.models.money import HOLDER, MAX_NOTE_LENGTH, LedgerEntryQuerySet
from leagues.money.balances import balances_of, by_team, group_name
from leagues.money.currencies import MoneyField
from leagues.money.drafts import ACCOUNT_KINDS, FUNDS, LEAGUE_KINDS, Draft
from leagues.money.forms.recording import RecordingForm, date_field, note_field
from leagues.money.posting import Kind

COLUMN_TITLES = {"cash": _("Cash"), "owed": _("Owed"), **FUNDS, "last_season": _("Last season")}


class EntryForm(RecordingForm):
    """One entry: for an account if it is given one, or else for the league itself."""

    date = date_field()
    note = note_field()

    def __init__(
        self, posted: QueryDict | None, league: League, last_entry: int, account_id: int | None = None
    ) -> None:
        super().__init__(posted, league, last_entry)
        self.account_id = account_id
        kinds = [(kind.value, kind.label) for kind in (ACCOUNT_KINDS if account_id else LEAGUE_KINDS)]
        usual = (
            _("Only for a charge or a write-off. The usual one is the prize fund.")
            if account_id
            else _("Usually an expense comes out of expenses, and other income goes to the prize fund.")
        )
        self.fields["kind"] = forms.ChoiceField(label=_("What it is"), choices=kinds)
        self.fields["cents"] = MoneyField(self.currency, label=_("Amount"))
        self.fields["fund"] = forms.ChoiceField(
            label=_("Fund"), choices={"": _("The usual one"), **FUNDS}, help_text=usual, required=False
        )
        self.order_fields(["kind", "cents", "fund"])

    def drafts(self) -> list[Draft]:
        typed = {name: self.cleaned_data[name] for name in ("kind", "cents", "fund", "date", "note")}
        return [Draft(account_id=self.account_id, **typed)]


class OpeningForm(RecordingForm):
    """The books as they stood when the league began to keep them here. Saving again replaces the figures."""

    def __init__(self, posted: QueryDict | None, league: League, last_entry: int) -> None:
        openings = league.ledger.filter(kind=Kind.OPENING)
        saved = openings.filter(account=None).totals()._asdict()
        saved |= {f"{holder}-owed": each.owed for (holder,), each in openings.totals_by(HOLDER).items()}
        super().__init__(
            posted, league, last_entry, **{name: cents for name, cents in saved.items() if cents}
        )
        self.left_for_expenses = openings.totals().expenses
        self.teams = by_team(league, balances_of(league))
        for name, label, help_text in (
            ("cash", _("Cash in hand"), _("In the box and at the bank.")),
            ("prize_fund", _("Prize fund so far"), _("Count the fees that are still owed too.")),
            ("lineage", _("Still due to the alley"), ""),
        ):
            self.fields[name] = self._field(label=label, help_text=help_text)
        self.accounts = {each.account.id: each.name for team in self.teams.values() for each in team}
        for account, name in self.accounts.items():
            self.fields[f"{account}-owed"] = self._field(label=name)

    def _field(self, **options: Any) -> MoneyField:
        return MoneyField(self.currency, signed=True, required=False, **options)

    def groups(self) -> Iterator[tuple[str, list[forms.BoundField]]]:
        yield gettext("The league"), [self["cash"], self["prize_fund"], self["lineage"]]
        for team, balances in self.teams.items():
            title = gettext("Owed by: %s") % group_name(self.league, team)
            yield title, [self[f"{each.account.id}-owed"] for each in balances]

    def drafts(self) -> list[Draft]:
        cents = {name: typed or 0 for name, typed in self.cleaned_data.items()}
        cents["expenses"] = cents["cash"] - cents["prize_fund"] - cents["lineage"]
        return [
            *(Draft(Kind.OPENING, cents[fund], fund=fund) for fund in FUNDS),
            *(
                Draft(Kind.OPENING, cents[f"{account}-owed"], account)
                for account in self.accounts
                if f"{account}-owed" in self.data
            ),
        ]


class ReversalForm(forms.Form):
    note = forms.CharField(
        label=_("Reason"), help_text=_("Optional."), max_length=MAX_NOTE_LENGTH, required=False
    )


class LedgerFilter(forms.Form):
    """Narrows the ledger to one kind of entry, or to the entries that move one column."""

    kind = forms.ChoiceField(label=_("Kind"), choices=[("", _("All")), *Kind.choices], required=False)
    column = forms.ChoiceField(label=_("Column"), choices={"": _("All"), **COLUMN_TITLES}, required=False)

    def narrow(self, entries: LedgerEntryQuerySet) -> LedgerEntryQuerySet:
        self.is_valid()
        if kind := self.cleaned_data.get("kind"):
            entries = entries.filter(kind=kind)
        if column := self.cleaned_data.get("column"):
            entries = entries.exclude(**{column: 0})
        return entries
