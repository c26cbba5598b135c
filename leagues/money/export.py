"""The ledger as plain cells, in English, in a shape that imports back."""

from decimal import Decimal

from django.utils.translation import override

from games.core.spreadsheets.writing import Rows
from leagues.models import League, LedgerEntry
from leagues.models.money import LedgerEntryQuerySet
from leagues.money.balances import balances_of
from leagues.money.currencies import as_decimal
from leagues.money.drafts import FUNDS
from leagues.money.posting import FUND, MOVES

HEADINGS = (
    "Entry,Date,Week,Kind,Team,Bowler,League entry,Amount,Currency,Fund,Note,Reverses,Reversed by,"
    "Recorded by,Cash,Owed,Lineage,Prize fund,Expenses,Last season"
)


def ledger_rows(league: League, entries: LedgerEntryQuerySet) -> Rows:
    teams = {each.account.id: each.team.name for each in balances_of(league) if each.team}
    with override("en"):
        rows = [_cells(entry, teams, league.money.currency) for entry in entries.for_listing()]
    return [HEADINGS.split(","), *rows]


def _cells(entry: LedgerEntry, teams: dict[int, str], currency: str) -> list[str | int | Decimal | None]:
    account = entry.holder
    return [
        entry.id,
        str(entry.date),
        entry.week,
        entry.get_kind_display(),
        teams.get(account.id) if account else None,
        str(account) if account and not account.team_id else None,
        account.bowler_id if account else None,
        as_decimal(entry.cents, currency),
        currency,
        _fund_of(entry),
        entry.note,
        entry.reverses_id,
        entry.reversal.id if entry.is_reversed else None,
        entry.by.username if entry.by else None,
        *(as_decimal(cents, currency) for cents in entry.amounts),
    ]


def _fund_of(entry: LedgerEntry) -> str | None:
    """Name the fund, for the kinds that have a choice of one."""
    has_choice = FUND in MOVES.get(entry.kind, {})
    return next((str(title) for fund, title in FUNDS.items() if has_choice and getattr(entry, fund)), None)
