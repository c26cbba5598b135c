"""What each team should hand in on a league night, which may be before that week's fees are charged."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from leagues.accounting.envelopes import share_payment, still_owed
from leagues.models import League, Team
from leagues.models.money import HOLDER
from leagues.money.balances import Balance, Books, group_name
from leagues.money.charges import SeasonFees
from leagues.money.posting import Kind


class EnvelopeRow(NamedTuple):
    balance: Balance
    # The fees up to this week that will be charged when it is closed.
    to_be_charged: int
    paid_this_week: int

    @property
    def id(self) -> int:
        return self.balance.account.id

    @property
    def owed(self) -> int:
        return still_owed(self.balance.owed + self.to_be_charged, self.balance.added_later)

    @property
    def due(self) -> int:
        return max(self.owed, 0)


@dataclass(frozen=True)
class Envelope:
    """One team's rows. The rows of those on no team, or of a whole singles league, make one too."""

    team: Team | None
    name: str
    rows: list[EnvelopeRow]

    @property
    def key(self) -> int:
        return self.team.id if self.team else 0

    @property
    def due(self) -> int:
        return sum(row.due for row in self.rows)

    @property
    def paid_this_week(self) -> int:
        return sum(row.paid_this_week for row in self.rows)


class Dues:
    """What every account will owe once a week is closed. One reading of the ledger serves every week."""

    def __init__(self, league: League) -> None:
        self.league, self._books, self._fees = league, Books(league), SeasonFees(league)
        payments = league.ledger.filter(kind=Kind.PAYMENT).totals_by(HOLDER, "week")
        self._paid = Counter({key: amounts.cash for key, amounts in payments.items()})
        self._weeks: dict[int, dict[Team | None, list[EnvelopeRow]]] = {}

    def envelopes(self, week: int) -> list[Envelope]:
        envelopes: dict[Team | None, Envelope] = {}
        for row in chain.from_iterable(self._rows_by_team(week).values()):
            if row.balance.is_rostered or row.owed or row.paid_this_week:
                team = None if self.league.is_singles else row.balance.team
                envelopes.setdefault(team, Envelope(team, group_name(self.league, team), [])).rows.append(row)
        return list(envelopes.values())

    def share(self, week: int, team: Team, cents: int, unposted: Counter[int | None]) -> dict[int, int]:
        """Share a payment among a team's accounts, allowing for debt that the ledger does not have yet."""
        rows = self._rows_by_team(week)[team]
        debts = {row.id: row.owed + unposted[row.id] for row in rows}
        regulars = [row.id for row in rows if row.balance.is_regular]
        return share_payment(
            cents, debts, regulars or [row.id for row in rows if row.balance.account.team_id]
        )

    def _rows_by_team(self, week: int) -> dict[Team | None, list[EnvelopeRow]]:
        if week not in self._weeks:
            due, coming = self._fees.weeks_due(with_week=week), Counter[int]()
            for fee in self._fees.to_come:
                if fee.week in due:
                    coming[fee.account] += fee.amounts.owed
            self._weeks[week] = defaultdict(list)
            for each in self._books.balances(week):
                account = each.account.id
                row = EnvelopeRow(each, coming[account], self._paid[account, week])
                self._weeks[week][each.team].append(row)
        return self._weeks[week]
