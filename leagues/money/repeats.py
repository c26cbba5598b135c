"""Finds the imported rows that the ledger already has, whether they were typed or imported before."""

import datetime
from collections import defaultdict

from leagues.accounting.amounts import Amounts
from leagues.models import League, LedgerEntry
from leagues.money.actions.entries import REQUEST_SOURCE
from leagues.money.balances import balances_of
from leagues.money.drafts import TYPED_KINDS, Draft
from leagues.money.posting import Kind


class KnownEntries:
    """The entries that a row may repeat. Each answers for one row, and still does once it is reversed."""

    def __init__(self, league: League) -> None:
        balances = balances_of(league)
        self.merged = dict(league.money_accounts.exclude(merged_into=None).values_list("id", "merged_into"))
        self.by_id = league.ledger.filter(kind__in=TYPED_KINDS, reverses=None).in_bulk()
        self.alike: dict[tuple[object, ...], list[LedgerEntry]] = defaultdict(list)
        self.by_source: dict[str, list[LedgerEntry]] = defaultdict(list)
        for entry in self.by_id.values():
            self.alike[self._likeness(entry)].append(entry)
            if entry.kind == Kind.PAYMENT and entry.source:
                self.by_source[entry.source].append(entry)
        # The first entry of each envelope that was typed, by its team and its total.
        self.envelopes: dict[tuple[int | None, int], list[LedgerEntry]] = defaultdict(list)
        teams: dict[int | None, int] = {each.account.id: each.team.id for each in balances if each.team}
        for source, entries in self.by_source.items():
            if source.startswith(REQUEST_SOURCE):
                total = sum(entry.cash for entry in entries)
                self.envelopes[teams.get(self._holder(entries[0])), total].append(entries[0])

    def take(self, row: LedgerEntry) -> bool:
        """Use up an entry that has the row's kind, account and amounts."""
        return _take_one(self.alike[self._likeness(row)], row.date, row.week)

    def take_envelope(self, row: Draft, source: str) -> bool:
        """Use up a payment for a whole team: the one that this row made before, or one that was typed."""
        return source in self.by_source or _take_one(
            self.envelopes[row.team_id, row.cents], row.date, row.week
        )

    def take_copy(self, entry_id: int | None, kind: str, cents: int, date: datetime.date | None) -> bool:
        """Use up the entry that an exported row is a copy of. Its bowler may since have gone."""
        entry = self.by_id.get(entry_id or 0)
        return bool(
            entry and (entry.kind, entry.cents, entry.date) == (kind, cents, date) and self.take(entry)
        )

    def _holder(self, entry: LedgerEntry) -> int | None:
        """Do as `entry.holder` does, without loading an account for each of a season's entries."""
        return self.merged.get(entry.account_id or 0, entry.account_id)

    def _likeness(self, entry: LedgerEntry) -> tuple[str, int | None, Amounts]:
        return entry.kind, self._holder(entry), entry.amounts


def _take_one(entries: list[LedgerEntry], date: datetime.date | None, week: int | None) -> bool:
    """Remove an entry of the same week, or if either has no week of the same date. The same date is best."""
    fitting = [each for each in entries if (each.week == week if each.week and week else each.date == date)]
    if fitting:
        entries.remove(min(fitting, key=lambda each: each.date != date))
    return bool(fitting)
