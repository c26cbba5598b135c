"""Checks what an organizer enters, by a form, a file or the API, and turns it into unsaved entries."""

import datetime
from collections import Counter
from dataclasses import dataclass
from functools import cache, cached_property, partial
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.core.errors import Conflict, Invalid
from leagues.core.lookups import find_team
from leagues.core.weeks import roster_week
from leagues.models import League, LedgerEntry, MoneyAccount
from leagues.models.money import MAX_NOTE_LENGTH
from leagues.money.currencies import MAX_AMOUNT, as_decimal
from leagues.money.envelopes import Dues
from leagues.money.posting import Kind, new_entry, reversal_of

MAX_ENTRIES = 50_000
YEARS = range(2000, 2100)
FUNDS = {
    "prize_fund": gettext_lazy("Prize fund"),
    "expenses": gettext_lazy("Expenses"),
    "lineage": gettext_lazy("Lineage"),
}
# The kinds that an organizer enters: for a bowler or a team, and for the league itself.
ACCOUNT_KINDS = (Kind.PAYMENT, Kind.REFUND, Kind.CHARGE, Kind.WRITE_OFF)
LEAGUE_KINDS = (Kind.LINEAGE, Kind.EXPENSE, Kind.INCOME)
TYPED_KINDS = (*ACCOUNT_KINDS, *LEAGUE_KINDS, Kind.OPENING)


@dataclass(frozen=True)
class Draft:
    """An entry as it was typed. A payment that has a `team_id` is shared among that team's accounts.

    An opening balance replaces the one that its account or fund had.
    """

    kind: str
    cents: int
    account_id: int | None = None
    team_id: int | None = None
    fund: str | None = None
    week: int | None = None
    date: datetime.date | None = None
    note: str = ""


class Batch:
    """The entries that some drafts make, to be posted together inside the league's lock."""

    def __init__(self, league: League) -> None:
        self.league = league
        self.entries: list[LedgerEntry] = []
        self.accounts = league.money_accounts.select_related("bowler", "team", "merged_into").in_bulk()
        self.last_week = max([league.planned_weeks, *league.weeks.values_list("number", flat=True)])
        self.room = MAX_ENTRIES - league.ledger.count()
        self._owed: Counter[int | None] = Counter()
        self._team = cache(partial(find_team, league))
        self._last_closed_week = roster_week(league) - 1
        self._opened: set[tuple[int | None, str]] = set()

    def add(self, draft: Draft, source: str) -> list[LedgerEntry]:
        """Add a draft's entries, and return them."""
        entry = self.entry_for(draft, source)
        if draft.team_id:
            added = self._shares(draft, draft.team_id, source)
        else:
            added = self._opening(entry, fund_of(draft)) if draft.kind == Kind.OPENING else [entry]
        if len(self.entries) + len(added) > self.room:
            raise Conflict(
                "ledger_full", _("A season's ledger holds at most %s entries.") % f"{MAX_ENTRIES:,}"
            )
        self.entries += added
        for each in added:
            self._owed[each.account_id] += each.owed
        return added

    def entry_for(self, draft: Draft, source: str = "") -> LedgerEntry:
        """Check a draft, and make its entry without adding it."""
        _check_whose(draft)
        self._check_details(draft)
        account = None if draft.account_id is None else self._account(draft.account_id)
        return new_entry(
            draft.kind, draft.cents, fund=fund_of(draft), account=account, **_details(draft, source)
        )

    def _account(self, account_id: int) -> MoneyAccount:
        if account_id not in self.accounts:
            raise Invalid("no_such_account", _("This league has no such account."), field="account")
        return self.accounts[self.accounts[account_id].merged_into_id or account_id]

    def _check_details(self, draft: Draft) -> None:
        if draft.cents <= 0 and draft.kind != Kind.OPENING:
            problem = _("The amount must be more than zero. To give money back, record a refund.")
            raise Invalid("not_positive", problem, field="cents")
        if abs(as_decimal(draft.cents, self.league.money.currency)) > MAX_AMOUNT:
            raise Invalid("too_large", _("An amount can be at most %s.") % f"{MAX_AMOUNT:,}", field="cents")
        if draft.week is not None and not 1 <= draft.week <= self.last_week:
            raise Invalid("no_such_week", _("The season ends with week %d.") % self.last_week, field="week")
        if draft.date and draft.date.year not in YEARS:
            raise Invalid("bad_date", _("Check the year of this date."), field="date")

    def _shares(self, draft: Draft, team_id: int, source: str) -> list[LedgerEntry]:
        """Share it by the debts of its week, or with no week of the last one that was closed."""
        week, details = draft.week or self._last_closed_week, _details(draft, source)
        shares = self._dues.share(week, self._team(team_id), draft.cents, self._owed)
        return [
            new_entry(Kind.PAYMENT, cents, account=self.accounts[account], **details)
            for account, cents in shares.items()
        ]

    def _opening(self, entry: LedgerEntry, fund: str) -> list[LedgerEntry]:
        key = entry.account_id, "" if entry.account_id else fund
        if key in self._opened:
            raise Invalid("opened_twice", _("This opening balance is given twice."), field="cents")
        self._opened.add(key)
        earlier = [
            each
            for each in self._openings
            if each.holder == entry.account and (entry.account_id or getattr(each, fund))
        ]
        if sum(each.cents for each in earlier) == entry.cents:
            return []
        return [*map(reversal_of, earlier), *([entry] if entry.cents else [])]

    @cached_property
    def _dues(self) -> Dues:
        return Dues(self.league)

    @cached_property
    def _openings(self) -> list[LedgerEntry]:
        return list(self.league.ledger.standing().filter(kind=Kind.OPENING).for_listing())


def fund_of(draft: Draft) -> str:
    return draft.fund or ("expenses" if draft.kind in (Kind.EXPENSE, Kind.OPENING) else "prize_fund")


def checked_note(note: str) -> str:
    note = " ".join(note.split())
    if len(note) > MAX_NOTE_LENGTH or "\0" in note:
        raise Invalid("bad_note", _("A note can have up to %d characters.") % MAX_NOTE_LENGTH, field="note")
    return note


def _details(draft: Draft, source: str) -> dict[str, Any]:
    return {"week": draft.week, "date": draft.date, "note": checked_note(draft.note), "source": source}


def _check_whose(draft: Draft) -> None:
    if draft.team_id is not None and (draft.kind != Kind.PAYMENT or draft.account_id is not None):
        problem = _("Only a payment can be shared among a team, and then it names no account.")
        raise Invalid("not_shared", problem, field="team")
    if draft.kind in ACCOUNT_KINDS and draft.account_id is None and not draft.team_id:
        raise Invalid("needs_account", _("Say which bowler or team this is for."), field="account")
    if draft.kind in LEAGUE_KINDS and draft.account_id is not None:
        problem = _("This kind of entry is the league's own, so it names no bowler or team.")
        raise Invalid("takes_no_account", problem, field="account")
