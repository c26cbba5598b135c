"""Imports payments, and the other entries that an organizer can type. Any in the ledger are skipped."""

from collections import Counter
from collections.abc import Mapping
from hashlib import sha256

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, override
from django_stubs_ext import StrOrPromise

from games.core.spreadsheets.cells import folded
from games.core.spreadsheets.headings import NUMBER, Column
from games.core.spreadsheets.records import Record
from leagues.models import LedgerEntry
from leagues.money.access import with_money
from leagues.money.currencies import format_money, read_money
from leagues.money.drafts import FUNDS, TYPED_KINDS, Batch, Draft
from leagues.money.posting import Kind, post
from leagues.money.repeats import KnownEntries
from leagues.uploads.actions import Importer, Upload

COLUMNS = (
    Column("date", "Date", ("datepaid", "paidon", "paymentdate")),
    Column("week", "Week", ("wk", f"(week|wk){NUMBER}")),
    Column("team", "Team", ("teamname", f"team{NUMBER}")),
    Column("bowler", "Bowler", ("(bowlers?|players?|members?|full)?name", "player", "member", "paidby")),
    Column("amount", "Amount", ("amountpaid", "amt", "paid", "payment", "received"), is_required=True),
    Column("first_name", "First name", ("first", "givenname")),
    Column("last_name", "Last name", ("last", "surname")),
    Column("note", "Note", ("notes", "memo", "comments?", "reference")),
    Column("kind", "Kind"),
    Column("fund", "Fund"),
    Column("currency", "Currency"),
    Column("league_entry", "League entry"),
    Column("entry", "Entry"),
    Column("reverses", "Reverses"),
    Column("reversed_by", "Reversed by"),
)


class LedgerImport:
    """Adds a file's rows to the ledger, and counts those that it skips."""

    def __init__(self, upload: Upload) -> None:
        self.upload, self.league = upload, with_money(upload.league)
        self.currency = self.league.money.currency
        self.batch = Batch(self.league)
        self.accounts = {(each.bowler_id, each.team_id): each.id for each in self.batch.accounts.values()}
        self.known = KnownEntries(self.league)
        self.shared: Counter[str] = Counter()
        self.repeats = self.left_out = 0
        self.blank_rows: list[str] = []

    def run(self) -> None:
        for record in self.upload.records:
            with self.upload.row(record.row):
                self._read(record)
        for entry in self.batch.entries:
            self.upload.report(self._describe(entry))
        post(self.league, self.batch.entries, by=self.upload.organizer)
        if self.repeats:
            text = ngettext(
                "%d row is in the ledger already, and is skipped.",
                "%d rows are in the ledger already, and are skipped.",
                self.repeats,
            )
            self.upload.warnings.append(text % self.repeats)
        if self.left_out:
            text = _("Left out: %d of the rows, which are fees, prizes or reversed.")
            self.upload.warnings.append(text % self.left_out)
        if self.blank_rows:
            self.upload.warnings.append(_("Left out, with no amount: %s.") % "; ".join(self.blank_rows))

    def _read(self, record: Record) -> None:
        kind = record.read("kind", lambda text: _choice(text, dict(Kind.choices))) or Kind.PAYMENT
        cents = record.read("amount", lambda text: read_money(text, self.currency))
        if kind not in TYPED_KINDS or record["reverses"] or record["reversed_by"]:
            self.left_out += 1
        elif not cents:
            self.blank_rows.append(str(record.row))
        elif self.known.take_copy(record.whole("entry"), kind, cents, self.upload.date(record, "date")):
            self.repeats += 1
        else:
            draft = self._draft(record, kind, cents)
            source = self._source(draft)
            if self._is_known(draft, source) or not self.batch.add(draft, source):
                self.repeats += 1

    def _draft(self, record: Record, kind: str, cents: int) -> Draft:
        if record["currency"].upper() not in ("", self.currency):
            raise ValueError(_("This league keeps its books in %s.") % self.currency)
        date, week = self.upload.date(record, "date"), record.whole("week", 1)
        if not (date or week or kind == Kind.OPENING):
            raise ValueError(_("Give a Date or a Week, so that this is not taken for another week's money."))
        names = self.upload.names
        name = record["bowler"] or f"{record['first_name']} {record['last_name']}".strip()
        team = names.team(record["team"]) if record["team"] else None
        account = team_id = None
        if name:
            account = self.accounts[names.bowler(name, team, record.whole("league_entry")).id, None]
        elif team and kind == Kind.PAYMENT and not record["entry"]:
            # An exported row has an Entry, and was paid into the team's own account.
            team_id = team.id
        elif team:
            account = self.accounts[None, team.id]
        fund = record.read("fund", lambda text: _choice(text, FUNDS))
        return Draft(kind, cents, account, team_id, fund, week, date, record["note"])

    def _source(self, draft: Draft) -> str:
        """Name a team's payment, which cannot be known again by its entries once it is shared out."""
        if not draft.team_id:
            return ""
        row = repr((draft.team_id, draft.cents, draft.week or draft.date))
        self.shared[row] += 1
        return f"import:{sha256(row.encode()).hexdigest()[:32]}:{self.shared[row]}"

    def _is_known(self, draft: Draft, source: str) -> bool:
        if draft.team_id:
            return self.known.take_envelope(draft, source)
        return draft.kind != Kind.OPENING and self.known.take(self.batch.entry_for(draft))

    def _describe(self, entry: LedgerEntry) -> str:
        week = entry.week and _("week %d") % entry.week
        what = ", ".join(map(str, filter(None, [entry.get_kind_display(), entry.account, week, entry.date])))
        return f"{what}: {format_money(entry.cents, self.currency)}"


def _choice(text: str, titles: Mapping[str, StrOrPromise]) -> str:
    with override("en"):
        for value, title in titles.items():
            if folded(text) in (folded(value), folded(str(title))):
                return value
        choices = ", ".join(map(str, titles.values()))
    raise ValueError(_("“%(text)s” is none of these: %(choices)s.") % {"text": text, "choices": choices})


IMPORTER = Importer(gettext_lazy("Import payments"), COLUMNS, lambda upload: LedgerImport(upload).run())
