"""A league's prize list beside its fund and its results. Every page, export and action starts from this."""

from fractions import Fraction
from functools import cached_property
from itertools import groupby

from leagues.accounting.prizes import (
    ListedPrize,
    Order,
    Pot,
    PrizeKind,
    cost_of,
    divide,
    one_prize_each,
    total_cost,
)
from leagues.awards.results import AwardResult, award_results
from leagues.models import League, LedgerEntry, Prize
from leagues.money.balances import balances_of
from leagues.money.charges import fees_to_come
from leagues.money.currencies import format_money
from leagues.prizes.results import results_of
from leagues.sheet.weekly import WeeklySheet


def prizes_of(league: League) -> list[Prize]:
    """List the prizes as they are shown: places, point money, special prizes, and last the rest."""
    prizes = list(league.prizes.select_related("winner__merged_into"))
    # An award's places stay together, where the first of them was added.
    first = {prize.award: prize.id for prize in reversed(prizes) if prize.award}

    def position(prize: Prize) -> tuple[int, ...]:
        special = first.get(prize.award, prize.id) if prize.kind == Prize.Kind.SPECIAL else 0
        return Prize.Kind.values.index(prize.kind), prize.part, special, prize.place

    return sorted(prizes, key=position)


def as_listed(prize: Prize) -> ListedPrize:
    """Restate a prize for the arithmetic, in which a special prize is a place in a contest of its own."""
    if prize.kind == Prize.Kind.SPECIAL:
        return ListedPrize(prize.id, PrizeKind.PLACE, prize.cents, prize.award or f"#{prize.id}", prize.place)
    return ListedPrize(prize.id, PrizeKind(prize.kind), prize.cents, f"part {prize.part}", prize.place)


class PrizePlan:
    """Who would get what, as things stand. Every winner is the id of an account in the ledger."""

    def __init__(self, league: League) -> None:
        self.league = league
        self.prizes = {prize.id: prize for prize in prizes_of(league)}
        self.listed = list(map(as_listed, self.prizes.values()))
        self.sheet = WeeklySheet(league)
        self.results = results_of(league, self.sheet.figures)
        self.balances = {balance.account.id: balance for balance in balances_of(league)}
        # Both are before any prize is paid, and count fees that are owed as well as those collected.
        self.fund_so_far = league.ledger.exclude(kind=LedgerEntry.Kind.PRIZE).totals().prize_fund
        self.fund = self.fund_so_far + fees_to_come(league).prize_fund
        self.season_points = self.results.points_won + self.results.points_to_come
        self.total = total_cost(self.listed, self.season_points)

    @property
    def shares_the_rest(self) -> bool:
        return any(prize.kind == PrizeKind.REST for prize in self.listed)

    @property
    def rest(self) -> int:
        return max(0, self.fund - self.total) if self.shares_the_rest else 0

    @property
    def over(self) -> int:
        """How much more than the fund the list costs. It is negative if the list is under."""
        return self.total + self.rest - self.fund

    @property
    def can_add_up(self) -> bool:
        """Whether there is a fund to fit the list to. Without a schedule, its fees are unknown."""
        return self.fund > 0 and bool(self.sheet.weeks)

    def cost(self, prize: Prize) -> int:
        return self.rest if prize.kind == Prize.Kind.REST else cost_of(as_listed(prize), self.season_points)

    def money(self, cents: int) -> str:
        return format_money(cents, self.league.money.currency)

    @cached_property
    def points(self) -> dict[int, Fraction]:
        return {self.team_accounts[team]: points for team, points in self.results.points.items()}

    @cached_property
    def pots(self) -> list[Pot]:
        set_aside = self.total - total_cost(self.listed, self.results.points_won)
        return divide(self.listed, self._orders(), self.points, self.fund - set_aside)

    @cached_property
    def pot_of(self) -> dict[int, Pot]:
        return {prize.id: pot for pot in self.pots for prize in pot.prizes}

    def title_of(self, pot: Pot) -> str:
        return " + ".join(str(self.prizes[prize.id]) for prize in pot.prizes)

    @cached_property
    def awards(self) -> dict[str, AwardResult]:
        return award_results(self.sheet) if any(prize.award for prize in self.prizes.values()) else {}

    @cached_property
    def team_accounts(self) -> dict[int, int]:
        """The account that takes each team's prizes. In singles, that is its bowler's."""
        accounts = {each.account.team_id: key for key, each in self.balances.items() if each.account.team_id}
        if self.league.is_singles:
            for key, each in reversed(self.balances.items()):
                if each.team and each.account.bowler_id:
                    accounts[each.team.id] = key
        return accounts

    def _orders(self) -> dict[str, Order]:
        orders = self._award_orders()
        for listed in self.listed:
            prize = self.prizes[listed.id]
            if prize.named_winner:
                orders[listed.contest] = [[prize.named_winner.id]]
            elif prize.kind == Prize.Kind.PLACE and listed.contest not in orders:
                teams = self.results.order_of_part(prize.part) if prize.part else self.results.final_order
                orders[listed.contest] = [[self.team_accounts[team] for team in tied] for tied in teams]
        return orders

    def _award_orders(self) -> dict[str, Order]:
        bowler_accounts = {each.account.bowler_id: key for key, each in self.balances.items()}
        of_teams: dict[str, Order] = {}
        of_bowlers: dict[str, Order] = {}
        for key, result in self.awards.items():
            eligible = (candidate for candidate in result.candidates if candidate.place)
            order = [
                [each.who for each in tied] for _place, tied in groupby(eligible, lambda each: each.place)
            ]
            if result.award.is_for_teams:
                of_teams[key] = [[self.team_accounts[team] for team in tied] for tied in order]
            else:
                of_bowlers[key] = [[bowler_accounts[bowler] for bowler in tied] for tied in order]
        if self.league.one_award_each:
            of_bowlers = one_prize_each(of_bowlers, {prize.contest: prize.place for prize in self.listed})
        return of_teams | of_bowlers
