"""Whatever a treasurer does, and in whatever order, the books balance and entries are only ever added."""

from contextlib import suppress
from datetime import date
from random import Random

import pytest

from games.core.errors import Conflict, Invalid
from leagues.accounting.fees import Rate
from leagues.core.lock import locked_league
from leagues.core.weeks import roster_week
from leagues.models import LedgerEntry, MoneyAccount
from leagues.money.actions.entries import record_entries, reverse_entry
from leagues.money.actions.settings import set_up_money, turn_money_off
from leagues.money.balances import balances_of
from leagues.money.drafts import Draft
from leagues.rosters.actions.bowlers import add_bowler, remove_bowler
from leagues.rosters.actions.merging import merge_bowlers
from leagues.rosters.actions.spots import move_bowler
from leagues.rosters.actions.teams import remove_team
from leagues.schedule.actions.closing import reopen_week
from leagues.setup.actions.next_season import start_next_season
from tests.leagues.money.steps import close
from tests.leagues.schedule.steps import agree, run

pytestmark = pytest.mark.slow

TEAM_SIZE = 2
CASH = {"payment": 1, "refund": -1, "charge": 0, "write_off": 0, "income": 1, "lineage": -1, "expense": -1}


class Treasurer:
    """Does things to a league, and keeps a separate count of the cash and of each week's fee."""

    def __init__(self, league, seed):
        self.league, self.random = league, Random(seed)
        self.cash, self.fees, self.following = {}, {}, None
        self.set_fee(1)

    def any_id(self, rows):
        return self.random.choice(list(rows.order_by("id").values_list("id", flat=True)))

    def set_fee(self, week=None):
        week, lineage = week or self.random.randint(1, 6), self.random.randint(1, 1500)
        run(set_up_money, self.league, Rate(week, lineage, 700, 25, vacancy_pays=True))
        self.fees |= dict.fromkeys(range(week, 7), lineage + 725)

    def record(self):
        kind, cents = self.random.choice(list(CASH)), self.random.randint(1, 5000)
        account = (
            None if kind in ("income", "lineage", "expense") else self.any_id(self.league.money_accounts)
        )
        (entry,) = run(record_entries, self.league, [Draft(kind, cents, account)])
        self.cash[entry.id] = CASH[kind] * cents

    def pay_for_a_team(self):
        cents = self.random.randint(1, 9000)
        entries = run(
            record_entries, self.league, [Draft("payment", cents, team_id=self.any_id(self.league.teams))]
        )
        assert sum(entry.cash for entry in entries) == cents
        self.cash |= {entry.id: entry.cash for entry in entries}

    def reverse(self):
        if self.cash:
            run(reverse_entry, self.league, entry := self.random.choice(list(self.cash)))
            self.cash[entry] = 0

    def close_a_week(self):
        close(self.league, min(roster_week(self.league), 6))

    def reopen(self):
        run(reopen_week, self.league, self.random.randint(1, 3))

    def close_while_money_is_off(self):
        run(turn_money_off, self.league)
        with suppress(Conflict):
            self.close_a_week()
        self.set_fee()

    def move(self):
        bowler, team = self.any_id(self.league.bowlers), self.any_id(self.league.teams)
        agree(move_bowler, self.league, bowler, team, roster_week(self.league))

    def remove(self):
        agree(remove_bowler, self.league, self.any_id(self.league.bowlers))

    def remove_a_team(self):
        if self.league.teams.count() > 2:
            agree(remove_team, self.league, self.any_id(self.league.teams))

    def merge(self):
        """The new entry takes over what the old one paid, and its link to the next season."""
        old = MoneyAccount.objects.get(bowler=self.any_id(self.league.bowlers))
        twin = run(add_bowler, self.league, "Twin")
        (entry,) = run(record_entries, self.league, [Draft("payment", 123, old.id)])
        self.cash[entry.id], paid = 123, self.league.ledger.of_accounts(old.id).totals().cash
        agree(merge_bowlers, self.league, twin.id, old.bowler_id)
        kept = MoneyAccount.objects.get(bowler=twin)
        assert (self.league.ledger.of_accounts(kept.id).totals().cash, kept.carried_to) == (
            paid,
            old.carried_to,
        )

    def start_next_season(self):
        self.following = run(start_next_season, self.league, date(2027, 9, 7))

    def steps(self):
        rare = [
            self.set_fee,
            self.reopen,
            self.close_while_money_is_off,
            self.remove_a_team,
            self.start_next_season,
        ]
        usual = [
            self.record,
            self.pay_for_a_team,
            self.reverse,
            self.close_a_week,
            self.move,
            self.remove,
            self.merge,
        ]
        steps = rare + usual * 2
        self.random.shuffle(steps)
        return steps

    def fees_owed(self):
        weeks = [week for week in self.league.weeks.all() if week.has_been_closed]
        return sum(
            self.fees[w.number] * TEAM_SIZE * len(each.team_ids) for w in weeks for each in w.pairings.all()
        )


@pytest.mark.parametrize("seed", range(3))
def test_the_ledger_always_balances_and_only_grows(make_league, seed):
    league = make_league(teams=3, team_size=TEAM_SIZE, games_a_series=1)
    treasurer, rows = Treasurer(league, seed), []
    for step in treasurer.steps():
        with suppress(Conflict, Invalid):
            step()
        before, rows = rows, list(LedgerEntry.objects.values())
        assert rows[: len(before)] == before
        totals, balances = league.ledger.totals(), balances_of(league)
        assert totals.cash + totals.owed == totals.lineage + totals.prize_fund + totals.expenses
        assert totals.cash == sum(treasurer.cash.values())
        assert totals.owed == sum(each.owed for each in balances)
        assert league.ledger.filter(kind="fee").totals().owed == treasurer.fees_owed()
        if treasurer.following:
            carried = sum(each.owed for each in balances if each.account.carried_to_id)
            assert treasurer.following.ledger.totals().owed == carried
    with locked_league(league.id):
        pass
    assert LedgerEntry.objects.count() == len(rows)
