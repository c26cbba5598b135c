"""The only code that writes to the ledger. Call it inside the league's lock."""

from collections.abc import Iterable
from typing import Any

from games.players.models import Player
from leagues.accounting.amounts import Amounts
from leagues.models import League, LedgerEntry, MoneyAccount

Kind = LedgerEntry.Kind
FUND = "fund"
# What each kind of entry does to the columns, for each cent. FUND is the prize fund, unless another is named.
MOVES: dict[str, dict[str, int]] = {
    Kind.PAYMENT: {"cash": 1, "owed": -1},
    Kind.REFUND: {"cash": -1, "owed": 1},
    Kind.CHARGE: {"owed": 1, FUND: 1},
    Kind.WRITE_OFF: {"owed": -1, FUND: -1},
    Kind.PRIZE: {"owed": -1, "prize_fund": -1},
    Kind.PAYOUT: {"cash": -1, "owed": 1},
    Kind.LINEAGE: {"cash": -1, "lineage": -1},
    Kind.EXPENSE: {"cash": -1, FUND: -1},
    Kind.INCOME: {"cash": 1, FUND: 1},
    # This is a debt. With no account, it is cash in hand, and moves as income does.
    Kind.OPENING: {"owed": 1, FUND: 1},
    Kind.BROUGHT_FORWARD: {"owed": 1, "last_season": 1},
}


def new_entry(kind: str, cents: int, *, fund: str = "prize_fund", **fields: Any) -> LedgerEntry:
    """Make an unsaved entry. The fields are such as `account`, `week`, `date`, `note` and `source`."""
    moves = MOVES[Kind.INCOME if kind == Kind.OPENING and not fields.get("account") else kind]
    columns = {fund if column == FUND else column: sign * cents for column, sign in moves.items()}
    return entry_of(kind, Amounts(**columns), **fields)


def entry_of(kind: str, amounts: Amounts, **fields: Any) -> LedgerEntry:
    return LedgerEntry(kind=kind, **amounts._asdict(), **fields)


def reversal_of(entry: LedgerEntry, note: str = "") -> LedgerEntry:
    """Make the unsaved entry that undoes another. The database refuses a second one."""
    same = {"account_id": entry.account_id, "week": entry.week, "source": entry.source}
    return entry_of(entry.kind, entry.amounts.negated, reverses=entry, note=note, **same)


def post(league: League, entries: Iterable[LedgerEntry], by: Player | None = None) -> list[LedgerEntry]:
    """Add the entries that move any money. One with no date is dated today, where the league bowls."""
    moving = [entry for entry in entries if any(entry.amounts)]
    today = league.today
    for entry in moving:
        entry.league, entry.by, entry.date = league, by, entry.date or today
    return LedgerEntry.objects.bulk_create(moving)


def open_accounts(league: League) -> None:
    """Give each bowler and team an account, if they have none."""
    MoneyAccount.objects.bulk_create(
        [
            *(MoneyAccount(league=league, bowler=each) for each in league.bowlers.filter(money_account=None)),
            *(MoneyAccount(league=league, team=each) for each in league.teams.filter(money_account=None)),
        ]
    )
